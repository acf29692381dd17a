import { markerSchema, type Marker } from '../../project/schema/marker.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import { bakeTiles } from '../placing/bake.ts';
import { boxOver, cellAt, centreOf, endOfRun, withShut } from './cells.ts';
import { Ways } from './ladders.ts';
import { placeLocks } from './locks.ts';
import type { Quarry, Station } from './quarry.ts';

/**
 * Fits a finished cave out for play: doors across the gates, with their keys, and in a side view the ladders and
 * platforms, with every marker on the ground. `clearings` are open points, one in each room.
 */
export function layCourse(level: Level, quarry: Quarry, clearings: Point[], gates: Station[][]): Level {
  const grid = bakeTiles(level);
  const isSide = level.view === 'side';
  const rest = (cell: number, within = grid): number => (isSide ? endOfRun(within, cell, grid.width) : cell);
  const placeOf = (cell: number): Pick<Marker, 'x' | 'y'> => {
    const [x, y] = centreOf(grid, cell);
    return { x, y };
  };
  const ends = level.markers.map(({ x, y }) => rest(cellAt(grid, [x, y])));
  const [start, exit] = ends as [number, number];
  const spots = clearings.map((point) => rest(cellAt(grid, point)));
  const locks = placeLocks(grid, start, exit, gates, spots);
  const doorsFrom = (first: number): number[] => locks.slice(first).flatMap(({ door }) => door);
  const keys = locks.map(({ key }) => rest(key, withShut(grid, doorsFrom(0))));

  const layer = level.layers[0]!;
  // Copied now, as the layer may hold the quarry's own list.
  const shapes = [...layer.shapes];
  const dug = quarry.shapes.length;
  if (isSide) {
    const ways = new Ways(grid);
    for (let opened = 0; opened <= locks.length; opened++) {
      ways.join(start, [exit, ...keys, ...spots, ...locks.map(({ door }) => door.at(-1)!)], doorsFrom(opened));
    }
    ways.build(quarry);
  }

  const pairs = locks.flatMap(({ door, stride }, index) => {
    const key = { id: quarry.newId(), type: 'key', name: `Key ${index + 1}`, ...placeOf(keys[index]!) };
    // A smooth wall can lie up to a cell beyond the last open tile.
    const box = boxOver(grid, door[0]! - stride, door.at(-1)! + stride);
    return [key, { id: quarry.newId(), type: 'door', name: `Door ${index + 1}`, ...box, fields: { key: key.id } }];
  });
  return {
    ...level,
    layers: [{ ...layer, shapes: [...shapes, ...quarry.shapes.slice(dug)] }],
    markers: [
      ...level.markers.map((marker, index) => ({ ...marker, ...placeOf(ends[index]!) })),
      ...pairs.map((marker) => markerSchema.parse(marker)),
    ],
  };
}
