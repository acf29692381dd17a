import { builtLevel } from '../../generators/placing/built-level.ts';
import { createId } from '../../project/create.ts';
import type { Prop } from '../../project/schema/dressing.ts';
import type { Level, Project, Style } from '../../project/schema/project.ts';
import { Dressing } from '../../scene/dressing/dressing.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import { shapeKind } from '../objects/shape-kind.ts';

/** Turns what some shapes scatter, in one style, into ordinary props in those shapes' layers, and leaves the shapes bare. */
export function settleDressing(
  project: Project,
  level: Level,
  shapeIds: ReadonlySet<string>,
  style: Style,
): [Level, Prop[]] {
  const built = builtLevel(project, level);
  const dressing = new Dressing(built, new Cave(built, project), project, style);
  const dressed = level.layers.flatMap(({ id: layer, shapes }) =>
    shapes.filter((shape) => shapeIds.has(shape.id) && shape.dressing !== undefined).map((shape) => ({ layer, shape })),
  );
  const props = dressed
    .flatMap(({ layer, shape }) => dressing.propsOf(shape).map((prop) => ({ ...prop, id: createId(), layer })))
    .sort((a, b) => a.y - b.y || a.x - b.x);
  const bare = new Map(
    dressed.map(({ shape }) => [shape.id, { ...shape, dressing: undefined, dressingSeed: undefined }]),
  );
  // Scattered props lie under the placed ones, and so they stay.
  return [{ ...shapeKind.replace(level, bare), props: [...props, ...(level.props ?? [])] }, props];
}
