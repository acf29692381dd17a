import { Raycaster, Vector3, type Intersection, type Mesh, type Object3D } from 'three';
import type { Point } from '../../../core/project/schema/shape.ts';
import type { Viewer } from '../../widgets/three/viewer.ts';
import { useWalk } from './walk.ts';

/** In metres, and metres a second. */
const EYE_HEIGHT = 1.6;
const KNEE_HEIGHT = 0.7;
const RADIUS = 0.35;
const SPEED = 5;
/** Radians a second. */
const TURNING = 2.2;
/** The camera orbits a point just before it, which is as good as turning its head. */
const NOSE = 0.01;
const UP = new Vector3(0, 1, 0);
const DOWN = new Vector3(0, -1, 0);

/** Forward, to the right, and turning left. By place on the keyboard, whatever its layout. */
const MOVES: Record<string, [number, number, number]> = {
  KeyW: [1, 0, 0],
  ArrowUp: [1, 0, 0],
  KeyS: [-1, 0, 0],
  ArrowDown: [-1, 0, 0],
  KeyA: [0, -1, 0],
  KeyD: [0, 1, 0],
  ArrowLeft: [0, 0, 1],
  ArrowRight: [0, 0, -1],
};

/** Walks the viewer's camera through the meshes of a top view. */
export class Walker {
  private readonly viewer: Viewer;
  private readonly solids: Object3D;
  private readonly feet = new Vector3();
  private readonly held = new Set<string>();
  private readonly ending = new AbortController();
  private readonly raycaster = new Raycaster();
  private readonly before: object;
  private readonly fov: number;
  private request = 0;
  private isStanding = false;

  /** The camera goes to the start at once, so that the cave is meshed there. `settle` then stands it on the floor. */
  constructor(viewer: Viewer, solids: Object3D, [x, y]: Point) {
    this.viewer = viewer;
    this.solids = solids;
    const { controls, camera } = viewer;
    const { enablePan, enableZoom, rotateSpeed } = controls;
    this.before = { enablePan, enableZoom, rotateSpeed };
    this.fov = camera.fov;
    controls.saveState();
    viewer.unframe();
    Object.assign(controls, { enablePan: false, enableZoom: false, rotateSpeed: -0.35 });
    camera.fov = 68;
    this.feet.set(x, 0, y);

    const canvas = controls.domElement as HTMLElement;
    const { signal } = this.ending;
    canvas.focus();
    canvas.addEventListener('keydown', (event) => this.press(event), { signal });
    canvas.addEventListener('keyup', ({ code }) => this.held.delete(code), { signal });
    canvas.addEventListener('blur', () => this.held.clear(), { signal });
    controls.addEventListener('change', this.report);
    this.look(new Vector3(1, 0, 0));
  }

  /** Puts the camera back where it was. */
  stop(): void {
    this.ending.abort();
    cancelAnimationFrame(this.request);
    this.viewer.controls.removeEventListener('change', this.report);
    useWalk.setState({ stance: undefined });
    this.viewer.camera.fov = this.fov;
    Object.assign(this.viewer.controls, this.before).reset();
  }

  /** Stands on the floor, or else on the nearest there is, whenever the mesh has changed. Gives false if there is none. */
  settle(): boolean {
    this.solids.updateMatrixWorld();
    const isNew = !this.isStanding;
    const floor = (isNew ? undefined : this.floorUnder(this.feet)) ?? this.floorNear(this.feet.x, this.feet.z);
    if (!floor) return false;
    this.isStanding = true;
    this.feet.copy(floor);
    this.look(isNew ? this.longestView() : this.gaze());
    return true;
  }

  private readonly report = (): void => {
    const [{ x, y, z }, gaze] = [this.feet, this.gaze()];
    if (this.isStanding) useWalk.setState({ stance: { x, y: z, floor: y, heading: Math.atan2(gaze.z, gaze.x) } });
  };

  private gaze(): Vector3 {
    return this.viewer.camera.getWorldDirection(new Vector3());
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || !(event.code in MOVES || event.key === 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Escape') return useWalk.setState({ isWalking: false });
    this.held.add(event.code);
    const now = performance.now();
    this.request ||= requestAnimationFrame(() => this.move(now));
  }

  private move(since: number): void {
    const now = performance.now();
    const seconds = Math.min(0.1, (now - since) / 1000);
    const [forward, right, left] = [0, 1, 2].map((axis) =>
      this.held.values().reduce((sum, code) => sum + MOVES[code]![axis]!, 0),
    ) as [number, number, number];
    const gaze = this.gaze().applyAxisAngle(UP, left * TURNING * seconds);
    const ahead = gaze.clone().setY(0).normalize();
    const stride = ahead.clone().multiplyScalar(forward).addScaledVector(ahead.cross(UP), right);
    if (this.isStanding && (forward || right)) this.stride(stride.setLength(SPEED * seconds));
    this.look(gaze);
    this.request = this.held.size > 0 ? requestAnimationFrame(() => this.move(now)) : 0;
  }

  /** Slides along whatever is in the way. */
  private stride(stride: Vector3): void {
    const knee = this.feet.clone().addScaledVector(UP, KNEE_HEIGHT);
    const obstacle = (): Intersection | undefined =>
      this.cast(knee, stride.clone().normalize(), stride.length() + RADIUS);
    const wall = obstacle();
    if (wall) stride.projectOnPlane(wall.face!.normal.clone().setY(0).normalize());
    if (wall && obstacle()) return;
    const floor = this.floorUnder(stride.add(this.feet));
    if (floor) this.feet.copy(floor);
  }

  private look(gaze: Vector3): void {
    const { camera, controls } = this.viewer;
    const roof = this.cast(this.feet.clone().addScaledVector(UP, 0.1), UP, EYE_HEIGHT + 0.1);
    camera.position.copy(this.feet).addScaledVector(UP, roof ? roof.distance - 0.1 : EYE_HEIGHT);
    controls.target.copy(camera.position).addScaledVector(gaze, NOSE);
    controls.update();
    this.report();
  }

  private longestView(): Vector3 {
    const eye = this.feet.clone().addScaledVector(UP, KNEE_HEIGHT);
    const ways = Array.from({ length: 16 }, (_, way) => new Vector3(1, 0, 0).applyAxisAngle(UP, (way * Math.PI) / 8));
    const lengths = ways.map((way) => this.cast(eye, way, 30)?.distance ?? 30);
    return ways[lengths.indexOf(Math.max(...lengths))]!;
  }

  private floorUnder(point: Vector3): Vector3 | undefined {
    return this.cast(point.clone().addScaledVector(UP, KNEE_HEIGHT), DOWN, Infinity)?.point;
  }

  private floorNear(x: number, y: number): Vector3 | undefined {
    const floors = this.solids.getObjectsByProperty('name', 'floor') as Mesh[];
    this.raycaster.set(new Vector3(x, 1000, y), DOWN);
    this.raycaster.far = Infinity;
    const [under] = this.raycaster.intersectObjects(floors);
    if (under) return under.point;
    let nearest: Vector3 | undefined;
    let least = Infinity;
    for (const { geometry } of floors) {
      const [places, normals] = [geometry.getAttribute('position'), geometry.getAttribute('normal')];
      for (let vertex = 0; vertex < places.count; vertex++) {
        const distance = Math.hypot(places.getX(vertex) - x, places.getZ(vertex) - y);
        if (normals.getY(vertex) < 0.8 || distance >= least) continue;
        least = distance;
        nearest = new Vector3().fromBufferAttribute(places, vertex);
      }
    }
    return nearest;
  }

  private cast(from: Vector3, toward: Vector3, far: number): Intersection | undefined {
    this.raycaster.set(from, toward);
    this.raycaster.far = far;
    return this.raycaster.intersectObject(this.solids)[0];
  }
}
