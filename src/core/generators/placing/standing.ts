import type { Part } from '../../base/mesh.ts';
import type { Project, StoredLevel } from '../../project/schema/project.ts';
import type { Layout } from './layout.ts';
import { placedIn } from './placed.ts';

export interface StandingModel {
  id: string;
  name: string;
  /** Its centre, in cells. */
  x: number;
  y: number;
  /** About that centre, at the height that `elevationAt` gives there. The same array while the model only moves. */
  parts: Part[];
}

const known = new WeakMap<Layout, Part[]>();

function centredParts(layout: Layout, parts: Part[]): Part[] {
  const shift = [layout.width / 2, 0, layout.height / 2];
  return parts.map((part) => {
    const positions = part.mesh.positions.map((value, at) => value - shift[at % 3]!);
    return { ...part, mesh: { ...part.mesh, positions } };
  });
}

/** The cities and towers of a level, whole. */
export function standingModels(project: Project, level: StoredLevel): StandingModel[] {
  return placedIn(project, level).map(({ placement, source, layout, left, top }) => {
    const parts = known.getOrInsertComputed(layout, () => centredParts(layout, layout.parts()));
    return { id: placement.id, name: source.kept.name, x: left + layout.width / 2, y: top + layout.height / 2, parts };
  });
}
