import type { Project } from '../../core/project/schema/project.ts';
import type { Shape } from '../../core/project/schema/shape.ts';

// Copying a large project to or from a worker in one message would freeze the window, so its shapes go in batches.

/** Copying this many takes a few milliseconds. */
const SHAPES_A_BATCH = 1000;

export interface ShapeBatch {
  level: number;
  layer: number;
  shapes: Shape[];
}

export function withoutShapes(project: Project): Project {
  const levels = project.levels.map((level) => ({
    ...level,
    layers: level.layers.map((layer) => ({ ...layer, shapes: [] })),
  }));
  return { ...project, levels };
}

export function* shapeBatches(project: Project): Generator<ShapeBatch, undefined> {
  for (const [level, { layers }] of project.levels.entries()) {
    for (const [layer, { shapes }] of layers.entries()) {
      for (let at = 0; at < shapes.length; at += SHAPES_A_BATCH) {
        yield { level, layer, shapes: shapes.slice(at, at + SHAPES_A_BATCH) };
      }
    }
  }
}

/** Fills in, in place, a project that `withoutShapes` gave. */
export function addShapes(project: Project, { level, layer, shapes }: ShapeBatch): void {
  project.levels[level]!.layers[layer]!.shapes.push(...shapes);
}
