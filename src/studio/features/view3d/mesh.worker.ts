import { expose, transfer } from 'comlink';
import type { MaterialOwner } from '../../../core/project/materials.ts';
import type { GroundLevel } from '../../../core/project/schema/project.ts';
import { elevationAt } from '../../../core/scene/meshing/elevation.ts';
import { LiveMesh, type ChunkChange } from '../../../core/scene/meshing/live-mesh.ts';
import { LevelCopy, type LevelUpdate } from '../../workers/level-sync.ts';

/** A step ends after this long, so that the next edit is heard, and the page takes in only so much at once. */
const STEP_MS = 40;

export interface MeshRequest extends MaterialOwner {
  x: number;
  y: number;
  reach: number;
  roof: boolean;
  /** Where things stand whose heights are wanted. */
  places: { x: number; y: number }[];
}

export interface MeshStep {
  /** The chunks of earlier steps are all out of date. */
  isFresh: boolean;
  isLast: boolean;
  changes: ChunkChange[];
  elevations: number[];
}

const copy = new LevelCopy<GroundLevel>();
let live: LiveMesh | undefined;

const meshWorker = {
  step(update: LevelUpdate, { x, y, reach, roof, places, materials }: MeshRequest): MeshStep {
    const changed = copy.apply(update, { materials });
    const { view } = copy.level;
    const isFresh = live?.cave !== copy.cave || live.roof !== roof || live.view !== view;
    if (!live || isFresh) live = new LiveMesh(copy.cave, roof, view);
    else live.markChanged(changed);

    const elevations = places.map((place) => elevationAt(copy.cave, view, place));
    const step: MeshStep = { isFresh, isLast: true, changes: [], elevations };
    const deadline = performance.now() + STEP_MS;
    for (const change of live.changes(x, y, reach)) {
      step.changes.push(change);
      step.isLast = performance.now() < deadline;
      if (!step.isLast) break;
    }
    const meshes = step.changes.flatMap(({ mesh }) =>
      mesh ? [mesh.floor, mesh.walls, mesh.top, ...mesh.parts.map((part) => part.mesh)] : [],
    );
    const arrays = meshes.flatMap(({ positions, normals, shades, indices }) => [positions, normals, shades!, indices]);
    return transfer(
      step,
      arrays.map(({ buffer }) => buffer),
    );
  },
};

export type MeshWorker = typeof meshWorker;

expose(meshWorker);
