import { PointLight, Vector3, type Object3D } from 'three';
import { clamp } from '../../../core/base/math.ts';
import type { Viewer } from '../../widgets/three/viewer.ts';
import type { Pin } from './pins.ts';

/** Every pixel pays for each light, and changing their number compiles the shaders again. */
const LAMPS = 4;
const SUNWARD = new Vector3(-0.55, 1, 0.35).normalize();
const SIDE_SUNWARD = new Vector3(-0.45, 0.6, 1).normalize();

/** Daylight with shadows while the roof is off, a torch when it is on, and the glow of the nearest light markers. */
export class Lighting {
  private readonly viewer: Viewer;
  private readonly lamps = Array.from({ length: LAMPS }, () => new PointLight('#ffb45e', 0, 0, 1));
  private readonly torch = new PointLight('#ffe6c4', 0, 45, 0.75);

  /** `level` is the node whose coordinates are the level's. */
  constructor(viewer: Viewer, level: Object3D) {
    this.viewer = viewer;
    const { sun } = viewer;
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(viewer.isEmulated ? 1024 : 2048);
    sun.shadow.intensity = 0.8;
    level.add(...this.lamps, this.torch);
  }

  /** Call it when the camera has moved. Shadows cover what is in view, so they sharpen close up. */
  follow({ inside, isSide }: { inside: boolean; isSide: boolean }): void {
    const { sun, sky, controls, camera } = this.viewer;
    sun.intensity = inside ? 0 : 2.5;
    sun.shadow.autoUpdate = !inside;
    sun.shadow.needsUpdate = !sun.shadow.map;
    sky.intensity = inside ? 0.4 : 1.25;
    this.torch.intensity = inside ? 4.5 : 0;
    this.torch.position.copy(camera.position);

    const radius = clamp(controls.getDistance() * 0.6, 16, 260);
    sun.target.position.copy(controls.target);
    sun.position.copy(controls.target).addScaledVector(isSide ? SIDE_SUNWARD : SUNWARD, 500);
    Object.assign(sun.shadow.camera, { left: -radius, right: radius, bottom: -radius, top: radius, far: 1000 });
    sun.shadow.camera.updateProjectionMatrix();
    sun.shadow.normalBias = radius / 400;
  }

  /** Nearest first. */
  kindle(lights: readonly (Pin & { radius: number })[]): void {
    this.lamps.forEach((lamp, index) => {
      const light = lights[index];
      lamp.intensity = light ? 5 : 0;
      if (!light) return;
      lamp.position.set(light.marker.x, light.elevation + 1.6, light.marker.y);
      lamp.distance = Math.max(1, light.radius) * 1.5;
    });
  }
}
