import type { Part } from '../mesh.ts';
import type { Level, Project } from '../project/schema.ts';
import type { Layout } from './layout.ts';
import { placedIn } from './placed.ts';

export { groundLevel } from './built-level.ts';

export interface StandingModel {
  id: string;
  name: string;
  /** Its centre, in cells. */
  x: number;
  y: number;
  /** About that centre, with height 0 on the ground. The same array while the model only moves. */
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

/** The cities and towers of a top view, whole. */
export function standingModels(project: Project, level: Level): StandingModel[] {
  return placedIn(project, level).flatMap(({ placement, source, layout, left, top }) => {
    if (!layout.parts) return [];
    const parts = known.get(layout) ?? centredParts(layout, layout.parts());
    known.set(layout, parts);
    return { id: placement.id, name: source.kept.name, x: left + layout.width / 2, y: top + layout.height / 2, parts };
  });
}
