import { InputError } from '../../base/errors.ts';
import type { Box } from '../../generators/city/city.ts';
import { keptModel } from '../../generators/kit/kept.ts';
import { placedIn } from '../../generators/placing/placed.ts';
import { scaleOf } from '../../generators/placing/sources.ts';
import { storeyOf } from '../../generators/placing/storey.ts';
import { walkableTower } from '../../generators/placing/tower-layouts.ts';
import { towerGenerator } from '../../generators/tower/tower.ts';
import { createId, createLayer, createLevel } from '../../project/create.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import { freeName } from '../../project/names.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Layer, Level, Project } from '../../project/schema/project.ts';
import { shapeSchema, type Point, type Role, type Shape } from '../../project/schema/shape.ts';
import { createMarker } from '../objects/marker-kind.ts';
import { isStart, leadingTo, waysOf, withExitFields } from './exits.ts';
import { bringIn, planeOf, placeAt } from './places.ts';

/** Cells across the least stairwell in which a player who arrives at one flight is clear of the other. */
const LEAST_STAIRWELL = 3;

function rect(role: Role, { x, y, width, height }: Box, [left, top]: Point, material?: string): Shape {
  const centre = { x: left + x + width / 2, y: top + y + height / 2 };
  return shapeSchema.parse({
    id: createId(),
    role,
    kind: 'rect',
    ...centre,
    width,
    height,
    ...(material && { material }),
  });
}

function hasEnding(project: Project): boolean {
  const leading = new Set(waysOf(project).map(({ from }) => from.marker));
  return project.levels.some(({ markers }) => markers.some((each) => hasTrait(each, 'exit') && !leading.has(each)));
}

/**
 * A tower that is placed in a top view, as a stack of levels. Its own level keeps the ground floor, and each floor above
 * is one depth more. A level with no start gets one at the entrance, and a game with no ending gets one on the top floor.
 */
export function turnIntoLevels(before: Project, levelId: string, placementId: string): Project {
  const stored = before.levels.find(({ id }) => id === levelId);
  const placed = stored && placedIn(before, stored).find(({ placement }) => placement.id === placementId);
  if (!stored || placed?.source.generator !== towerGenerator || stored.view !== 'top')
    throw new InputError('Only a tower in a top view of a level has floors to turn into levels.');
  const { source, placement, left, top, layout } = placed;
  const tower = walkableTower(keptModel(towerGenerator, source.kept), scaleOf(source, placement));
  if (left < 0 || top < 0 || left + tower.width > stored.width || top + tower.depth > stored.height)
    throw new InputError('Part of the tower lies outside the level. Move it, or make the level larger.');
  const project = withExitFields(stored.world ? before : bringIn(before, [stored], { name: '', depth: 0 }));
  const ground = project.levels.find(({ id }) => id === levelId)!;
  const plane = planeOf(ground)!;

  const side = Math.max(LEAST_STAIRWELL, tower.core.width);
  const spare = Math.floor((side - tower.core.width) / 2);
  const well = { x: tower.core.x - spare, y: tower.core.y - spare, width: side, height: side };
  const levels: Level[] = [];
  let stairsBelow: Marker | undefined;
  for (let floor = 1; floor <= tower.floors; floor++) {
    const { floors, walls, doorway } = storeyOf(tower, floor, placement.entrance);
    const origin: Point = floor === 1 ? [left, top] : [0, 0];
    const markerAt = (type: string, name: string, x: number, y: number): Marker => ({
      ...createMarker(type, { x: origin[0] + x, y: origin[1] + y, width: 0, height: 0 }),
      name,
    });
    const rooms = (floor === 1 && placement.clearing ? [layout.clearing] : floors).map((box) =>
      rect('room', box, origin),
    );
    const built = [
      ...floors.map((box) => rect('fill', box, origin, 'flagstones')),
      ...(floor === 1 ? walls : [...walls, doorway]).map((box) => rect('wall', box, origin, 'masonry')),
      rect('room', well, origin, 'stairs'),
    ];
    const name = source.kept.name;
    let level: Level;
    if (floor === 1) {
      const layerOf = (wanted: string, shapes: Shape[]): Layer => ({
        ...createLayer(freeName(wanted, ground.layers)),
        shapes,
      });
      const start = markerAt('start', '', doorway.x + doorway.width / 2, doorway.y + doorway.height / 2);
      level = {
        ...ground,
        layers: [layerOf(`${name} clearing`, rooms), ...ground.layers, layerOf(name, built)],
        markers: ground.markers.concat(ground.markers.some(isStart) ? [] : start),
        placements: ground.placements!.filter(({ id }) => id !== placementId),
      };
    } else {
      level = {
        ...createLevel(freeName(`${name} floor ${floor}`, [...project.levels, ...levels]), tower.width, tower.depth),
        tileSize: ground.tileSize,
        tileset: ground.tileset,
        world: placeAt([ground.world!.x + left, ground.world!.y + top], { ...plane, depth: plane.depth + floor - 1 }),
        layers: [{ ...createLayer(name), shapes: [...rooms, ...built] }],
      };
    }
    // Both lists of markers are new, so they can still be added to.
    const below = levels.at(-1);
    if (below && stairsBelow) {
      const down = markerAt('exit', 'Down', well.x + 0.5, well.y + side - 0.5);
      below.markers.push(leadingTo(stairsBelow, { level, marker: down }));
      level.markers.push(leadingTo(down, { level: below, marker: stairsBelow }));
    }
    stairsBelow = markerAt('exit', 'Up', well.x + side - 0.5, well.y + 0.5);
    if (floor === tower.floors && !hasEnding(project)) level.markers.push({ ...stairsBelow, name: 'Roof' });
    levels.push(level);
  }
  return { ...project, levels: project.levels.flatMap((level) => (level === ground ? levels : level)) };
}
