import { Group, Matrix4, Mesh, Vector3, type Object3D } from 'three';
import type { Bounds } from '../../../core/base/bounds.ts';
import { hypot } from '../../../core/base/math.ts';
import type { Part } from '../../../core/base/mesh.ts';
import { groundLevel } from '../../../core/generators/placing/built-level.ts';
import { standingModels, type StandingModel } from '../../../core/generators/placing/standing.ts';
import { hasTrait } from '../../../core/project/marker-traits.ts';
import { fieldValuesOf, markerTypeNamed } from '../../../core/project/marker-types.ts';
import type { GroundLevel, Level, Project } from '../../../core/project/schema/project.ts';
import { levelPose } from '../../../core/scene/meshing/elevation.ts';
import type { ChunkChange } from '../../../core/scene/meshing/live-mesh.ts';
import { caveColors } from '../../../core/scene/meshing/materials.ts';
import { notifyError } from '../../state/notify.ts';
import { addParts, geometryOf, removeMeshes } from '../../widgets/three/parts.ts';
import type { Viewer } from '../../widgets/three/viewer.ts';
import { LevelWorker } from '../../workers/level-worker.ts';
import { boxToFrame, createBorder } from './framing.ts';
import { Lighting } from './lighting.ts';
import type { MeshWorker } from './mesh.worker.ts';
import { Pacer } from './pacer.ts';
import { Pins, type Pin } from './pins.ts';
import { RockMaterials, VOID } from './rock-material.ts';

/** Cells around the camera's target that are meshed. It bounds the view's memory and frame time on any level. */
const REACH = { full: 200, short: 72 };
/** Cells that the target moves before the meshed area follows it. */
const DRIFT = 8;

interface Subject {
  project: Project;
  level: Level;
  /** With the roof on, for walking. */
  inside: boolean;
}

/** A level in a viewer. A worker meshes it, a step at a time, and each step starts from the latest edit. */
export class CaveScene {
  /** Its coordinates are the level's: x, height, y. */
  readonly root = new Group();
  /** All that a walker can stand on or bump into. */
  readonly solids = new Group();
  private readonly viewer: Viewer;
  private readonly onBusy: (busy: boolean) => void;
  private readonly worker = new LevelWorker<MeshWorker, GroundLevel>(
    () => new Worker(new URL('./mesh.worker.ts', import.meta.url), { type: 'module' }),
  );
  private readonly materials = new RockMaterials();
  private readonly pins = new Pins();
  private readonly border = createBorder();
  private readonly lighting: Lighting;
  private readonly pacer: Pacer;
  private readonly chunks = new Map<number, [solid: Group, passable: Group]>();
  private readonly models = new Map<string, { parts: Part[]; group: Object3D }>();
  private subject!: Subject;
  private readonly centre = new Vector3(Infinity, 0, 0);
  private isMeshing = false;
  private isBehind = false;

  constructor(viewer: Viewer, onBusy: (busy: boolean) => void) {
    this.viewer = viewer;
    this.onBusy = onBusy;
    this.lighting = new Lighting(viewer, this.root);
    this.pacer = new Pacer(viewer);
    viewer.scene.background = VOID;
    viewer.scene.add(this.root.add(this.solids, this.pins, this.border));
    viewer.controls.zoomToCursor = true;
    viewer.controls.addEventListener('change', () => this.followCamera());
  }

  show(subject: Subject): void {
    this.subject = subject;
    const { translation = [0, 0, 0], rotation = [0, 0, 0, 1] } = levelPose(subject.level);
    this.root.position.fromArray(translation);
    this.root.quaternion.fromArray(rotation);
    this.root.updateMatrixWorld();
    this.border.scale.set(subject.level.width, 1, subject.level.height);
    this.border.visible = !subject.inside;
    const { floor, rock } = caveColors(subject.level, subject.project);
    this.materials.uniforms.floorColor.value.set(floor);
    this.materials.uniforms.rockColor.value.set(rock);
    // Panning slides over a top view's floor, and across a side view's face.
    this.viewer.controls.screenSpacePanning = subject.level.view === 'side';
    this.isBehind = true;
    this.followCamera();
  }

  frame(cells: Bounds, from?: Vector3): void {
    const { project, level, inside } = this.subject;
    const box = inside ? undefined : boxToFrame(project, level, cells, 1.6 * this.reach);
    if (box) this.viewer.frame(box.applyMatrix4(this.root.matrixWorld), from);
  }

  /** As `frame`, for the stream of changes while the canvas is panned. */
  follow(cells: Bounds): void {
    this.pacer.move(() => this.frame(cells));
  }

  stop(): void {
    this.worker.stop();
    this.pacer.stop();
  }

  private get reach(): number {
    return this.subject.inside || this.viewer.isEmulated ? REACH.short : REACH.full;
  }

  private followCamera(): void {
    const { level, inside } = this.subject;
    const target = this.root.worldToLocal(this.viewer.controls.target.clone());
    this.lighting.follow({ inside, isSide: level.view === 'side' });
    this.materials.uniforms.sight.value.set(target.x, target.z, this.reach - DRIFT);
    if (target.distanceTo(this.centre) > DRIFT) {
      this.centre.copy(target);
      this.isBehind = true;
    }
    if (this.isBehind && !this.isMeshing) this.catchUp().catch(notifyError);
  }

  private async catchUp(): Promise<void> {
    this.isMeshing = true;
    this.onBusy(true);
    try {
      while (this.isBehind) await this.step();
    } finally {
      this.isMeshing = false;
      this.onBusy(false);
    }
  }

  private async step(): Promise<void> {
    this.isBehind = false;
    const { project, level, inside } = this.subject;
    const ground = groundLevel(project, level);
    const { x, z: y } = this.centre;
    const { reach } = this;
    const distanceTo = (place: { x: number; y: number }): number => hypot(place.x - x, place.y - y);
    const markers = ground.markers.filter((marker) => distanceTo(marker) < reach);
    const models = standingModels(project, level).filter((model) => distanceTo(model) < 2 * REACH.full);
    const places = [...markers, ...models].map((place) => ({ x: place.x, y: place.y }));
    const { isFresh, isLast, changes, elevations } = await this.worker.call(ground, (remote, update) =>
      remote.step(update, { x, y, reach, roof: inside, places, materials: project.materials }),
    );
    this.isBehind ||= !isLast;

    if (isFresh) for (const index of this.chunks.keys()) this.showChunk({ index, mesh: undefined }, inside);
    for (const change of changes) this.showChunk(change, inside);
    this.showModels(models, elevations.slice(markers.length));
    const pins = markers.map((marker, index): Pin => ({
      marker,
      color: markerTypeNamed(project, marker.type).color,
      elevation: elevations[index]!,
    }));
    const upright = new Matrix4().makeRotationFromQuaternion(this.root.quaternion).invert();
    this.pins.show(pins, upright.scale(new Vector3().setScalar(inside ? 0.35 : level.view === 'side' ? 0.7 : 1)));
    const lights = pins.filter(({ marker }) => hasTrait(marker, 'light'));
    this.lighting.kindle(
      lights
        .sort((a, b) => distanceTo(a.marker) - distanceTo(b.marker))
        .map((pin) => ({ ...pin, radius: Number(fieldValuesOf(project, pin.marker).radius) || 0 })),
    );
    this.pacer.changed(this.isBehind);
  }

  private showChunk({ index, mesh }: ChunkChange, roof: boolean): void {
    for (const old of this.chunks.get(index) ?? []) removeMeshes(old);
    this.chunks.delete(index);
    if (!mesh) return;
    const { cave, rim } = this.materials;
    const [solid, passable] = [new Group(), new Group()];
    for (const name of ['floor', 'walls', 'top'] as const) {
      if (mesh[name].indices.length === 0) continue;
      const surface = new Mesh(geometryOf(mesh[name]), name === 'top' && !roof ? rim : cave);
      solid.add(Object.assign(surface, { name, receiveShadow: true, castShadow: name !== 'floor' }));
    }
    for (const { material, place: name, mesh: part } of mesh.parts) {
      const surface = new Mesh(geometryOf(part), this.materials.of(material, name === 'top'));
      const castShadow = name !== 'floor' && !surface.material.transparent;
      // With no bottom under a pit, a walker stops at its edge, and is not trapped in it.
      const group = name === 'overlay' || name === 'bottom' ? passable : solid;
      group.add(Object.assign(surface, { name, receiveShadow: true, castShadow }));
    }
    this.chunks.set(index, [solid, passable]);
    this.solids.add(solid);
    this.root.add(passable);
  }

  private showModels(models: StandingModel[], elevations: number[]): void {
    const wanted = new Map(models.map(({ id, parts }) => [id, parts]));
    for (const [id, { parts, group }] of this.models) {
      if (wanted.get(id) === parts) continue;
      removeMeshes(group);
      this.models.delete(id);
    }
    models.forEach(({ id, x, y, parts }, index) => {
      const { group } = this.models.getOrInsertComputed(id, () => ({
        parts,
        group: addParts(this.viewer, parts, this.solids),
      }));
      group.position.set(x, elevations[index]!, y);
      group.children.forEach((mesh, part) => (mesh.castShadow = parts[part]!.solid));
    });
  }
}
