import { BoxGeometry, Color, Group, InstancedMesh, LatheGeometry, Matrix4, MeshBasicMaterial } from 'three';
import { MeshLambertMaterial, Vector2, type BufferGeometry, type Material } from 'three';
import type { Marker } from '../../../core/project/schema/marker.ts';

export interface Pin {
  marker: Marker;
  color: string;
  elevation: number;
}

/** Half of a map pin, from its point upward, in metres. */
const OUTLINE = [
  [0, 0],
  [0.1, 0.7],
  [0.42, 1.5],
  [0.54, 1.85],
  [0.48, 2.15],
  [0.28, 2.36],
  [0, 2.42],
];
const BOX_HEIGHT = 1.8;

/** A level's markers: a pin for each point, and a box of glass for each rectangle. */
export class Pins extends Group {
  private readonly pin = new LatheGeometry(
    OUTLINE.map(([x, y]) => new Vector2(x, y)),
    16,
  );
  private readonly box = new BoxGeometry(1, BOX_HEIGHT, 1).translate(0, BOX_HEIGHT / 2, 0);
  private readonly paint = new MeshLambertMaterial({ emissive: '#303030' });
  private readonly glass = new MeshBasicMaterial({ transparent: true, opacity: 0.35, depthWrite: false });

  /** `pose` turns and sizes a pin about its point. */
  show(pins: readonly Pin[], pose: Matrix4): void {
    for (const old of this.children) (old as InstancedMesh).dispose();
    this.clear();
    const boxes = pins.filter(({ marker }) => marker.width > 0 && marker.height > 0);
    this.addAll(pins, this.pin, this.paint, () => pose.clone());
    this.addAll(boxes, this.box, this.glass, ({ width, height }) => new Matrix4().makeScale(width, 1, height));
  }

  private addAll(
    pins: readonly Pin[],
    shape: BufferGeometry,
    paint: Material,
    poseOf: (marker: Marker) => Matrix4,
  ): void {
    if (pins.length === 0) return;
    const mesh = new InstancedMesh(shape, paint, pins.length);
    const colors = new Map<string, Color>();
    pins.forEach(({ marker, color, elevation }, index) => {
      mesh.setMatrixAt(index, poseOf(marker).setPosition(marker.x, elevation, marker.y));
      mesh.setColorAt(
        index,
        colors.getOrInsertComputed(color, () => new Color(color)),
      );
    });
    mesh.castShadow = !paint.transparent;
    this.add(mesh);
  }
}
