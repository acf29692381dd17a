import { boundsOverlap, squareAt } from '../../base/bounds.ts';
import { builtLevel } from '../../generators/placing/built-level.ts';
import { createId } from '../../project/create.ts';
import { isSolid, materialOf } from '../../project/materials.ts';
import type { Material } from '../../project/schema/material.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { shapeSchema, type Point, type Shape } from '../../project/schema/shape.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import { SAMPLES_A_CELL } from '../../terrain/grid/lattice.ts';
import { OPEN, ROCK } from '../../terrain/painting/coat.ts';
import { shapeBounds } from '../../terrain/shapes/geometry.ts';
import { placesIn } from '../objects/overlap.ts';
import { roundPoint, shapeKind } from '../objects/shape-kind.ts';
import { isWithin, outlineOfSpace, type Space } from './space.ts';

/** Whether a material is built into a space, as a ladder is, and does not fill it. */
export function isFitting({ name, behaviour }: Material): boolean {
  return behaviour === 'platform' || behaviour === 'ladder' || (behaviour === 'hazard' && name === 'spikes');
}

/** Whether a material finds its level, as water and lava do from the side. */
export function floods(material: Material, { view }: Pick<Level, 'view'>): boolean {
  return view === 'side' && ['liquid', 'hazard'].includes(material.behaviour) && !isFitting(material);
}

function caveOf(project: Project, level: Level): Cave {
  return new Cave(builtLevel(project, level), project);
}

/** A place in the cave's list of materials. Undefined outside the level. */
function paintAt(cave: Cave, point: Point): number | undefined {
  const [x, y] = point.map(Math.floor) as Point;
  if (x < 0 || y < 0 || x >= cave.width || y >= cave.height) return undefined;
  const painted = cave.materials.presentIn(squareAt(x, y, 1));
  const plain = isWithin(cave, point) ? OPEN : ROCK;
  return painted.find((paint) => isWithin(cave.materials.shown([paint]), point)) ?? plain;
}

/** What the smooth cave shows at a point of a level. */
export function materialAt(project: Project, level: Level, point: Point): Material | undefined {
  const cave = caveOf(project, level);
  const paint = paintAt(cave, point);
  return paint === undefined ? undefined : cave.materials.list[paint];
}

/** Whether a fill seems to lie wholly in rock, or for a solid wholly in the open. It is tried at some places only. */
export function missesItsGround(project: Project, level: Level, fill: Shape): boolean {
  const [material, cave] = [materialOf(project, fill), caveOf(project, level)];
  const places = placesIn(fill);
  return !!material && places.length > 0 && places.every((place) => isWithin(cave, place) === isSolid(material));
}

/** Tiles have a surface between two rows, so that they agree with the outlines. It is never under the hollow's floor. */
function floodOf(cave: Cave, [x, y]: Point, onGrid: boolean): Pick<Space, 'seed' | 'surface' | 'stretch'> {
  const surfaces = onGrid ? [Math.round(y), Math.floor(y)] : [Math.floor(y * SAMPLES_A_CELL) / SAMPLES_A_CELL];
  const options = surfaces.map((surface) => ({ stretch: cave, surface, seed: [x, Math.max(y, surface)] as Point }));
  return options.find(({ seed }) => isWithin(cave, seed)) ?? options.at(-1)!;
}

/** Why a click fills nothing: it is outside the level, on the side of the walls that hides the material, or on it. */
export type Unfilled = 'outside' | 'hidden' | 'already';

/** A fill for the stretch of one material at a point, or for the hollow under it if the material `floods`. */
export function fillAt(project: Project, level: Level, material: Material, point: Point): Shape | Unfilled {
  const cave = caveOf(project, level);
  const paint = paintAt(cave, point);
  if (paint === undefined) return 'outside';
  const [under, inRock] = [cave.materials.list[paint]!, isSolid(material)];
  if (isSolid(under) !== inRock) return 'hidden';
  const space = floods(material, level)
    ? floodOf(cave, point, project.style !== 'smooth')
    : { stretch: cave.materials.shown([paint]), seed: point };
  if (!isWithin(space.stretch, space.seed)) return 'hidden';
  if (cave.materials.list[paintAt(cave, space.seed)!]!.name === material.name) return 'already';
  const points = outlineOfSpace({ cave, inRock, ...space }).map(roundPoint);
  return shapeSchema.parse({ id: createId(), role: 'fill', kind: 'polygon', points, material: material.name });
}

/** Adds a fill from `fillAt` to a layer. A flood goes under the ladders, platforms and spikes that stand in it. */
export function withFill(project: Project, level: Level, fill: Shape, layerId: string | undefined): Level {
  const added = shapeKind.copying!.insert(level, [fill], layerId);
  if (!floods(materialOf(project, fill)!, level)) return added;
  const bounds = shapeBounds(fill);
  const layers = added.layers.map((layer) => {
    if (layer.shapes.at(-1) !== fill) return layer;
    const others = layer.shapes.slice(0, -1);
    const met = others.flatMap((shape, at) => {
      const material = materialOf(project, shape);
      return material && !isSolid(material) && boundsOverlap(bounds, shapeBounds(shape)) ? { at, material } : [];
    });
    // It must stay over all else that it meets, or it would not show.
    const lowestFitting = met[met.findLastIndex(({ material }) => !isFitting(material)) + 1];
    return lowestFitting ? { ...layer, shapes: others.toSpliced(lowestFitting.at, 0, fill) } : layer;
  });
  return { ...added, layers };
}
