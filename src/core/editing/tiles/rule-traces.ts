// Reads back what a level's rules and hand tiles came to, for pointing, picking up and lighting up matches.
import { overlapOf, squareAt, type Bounds } from '../../base/bounds.ts';
import { builtLevel } from '../../generators/placing/built-level.ts';
import { materialsOf } from '../../project/materials.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import { extentOf, tilePicture } from '../../scene/layers/art-sheet.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, tileOf } from '../../scene/layers/cells.ts';
import type { StackLayer } from '../../scene/layers/scene.ts';
import { eachTileOver, type StackedTile } from '../../scene/layers/stacks.ts';
import { RuleEngine } from '../../scene/rules/engine.ts';
import { CAVE } from '../../scene/tiling/cave-sheet.ts';
import { LevelTiler } from '../../scene/tiling/level-tiler.ts';
import { MATERIAL_SHEET } from '../../scene/tiling/material-art.ts';
import { tilingFor } from '../../scene/tiling/tileset-for.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { caveAtHand } from './hand-tile-anchors.ts';
import type { Face, Stamp } from './hand-tile-stamps.ts';
import { cellsWithin, isInside } from './hand-tiles.ts';
import { partsAt, seedOf, type RulePath } from './rules.ts';

export function tilerAtHand(project: Project, level: Level): LevelTiler {
  const cells = (): ReturnType<typeof caveAtHand>['materials'] => caveAtHand(project, level).materials;
  return new LevelTiler(builtLevel(project, level), tilingFor(project, level), cells);
}

/** The sheet that stands in for rock that no rule tiles. It is not on offer, but its tiles can be picked up. */
export const PLAIN_ROCK = `${MATERIAL_SHEET}rock`;

/** The sheets that hand tiles can be taken from: the project's, then the built-in art. */
export function sheetChoices(project: Project, level: Level): { id: string; name: string }[] {
  const { isOnCave } = tilingFor(project, level);
  return [
    ...(project.sheets ?? []),
    ...(isOnCave ? [{ id: CAVE, name: 'Cave art' }] : []),
    ...materialsOf(project)
      .filter(({ name }) => name !== 'floor' && name !== 'rock')
      .map(({ name }) => ({ id: MATERIAL_SHEET + name, name: `Material: ${name}` })),
  ];
}

/** The layers that show, from the top down, and last the art of the layer Cave with its hand tiles. */
function shownLayers(project: Project, level: Level, tiler: LevelTiler): StackLayer[] {
  const layers = tiler
    .stackLayers()
    .filter(({ hidden }) => !hidden)
    .sort((a, b) => Number(a.inFront) - Number(b.inFront))
    .reverse();
  const { isOnCave, cave } = tilingFor(project, level);
  if (!isOnCave) return layers;
  const byHand = layers.find(({ id }) => id === CAVE);
  const stacksIn: StackLayer['stacksIn'] = (area) => {
    const [own, hand] = [tiler.caveStacksIn(area), byHand?.stacksIn(area)];
    const drawn = tiler.caveLayer().cellsIn(area);
    const isOverruled = (at: number): boolean => tileOf(drawn[at]!) >= cave().firstClear;
    const handStack = (at: number): number => (hand?.cells[at] ? own.stacks.length + hand.cells[at] : 0);
    return {
      stacks: own.stacks.concat(hand?.stacks ?? []),
      cells: own.cells.map((stack, at) => (isOverruled(at) ? handStack(at) : stack)),
    };
  };
  const plain = { hidden: false, inFront: false, opacity: 1, sheets: () => [], overhang: () => 0 };
  return [
    ...layers.filter((layer) => layer !== byHand),
    { kind: 'stacks', id: CAVE, name: 'Cave art', offset: [0, 0], ...plain, ...byHand, stacksIn },
  ];
}

export interface ShownTile {
  layer: Pick<StackLayer, 'id' | 'name' | 'opacity'>;
  tile: StackedTile;
}

/** `right` and `down` are cells from the tile's top left. */
function hasInkAt(tile: StackedTile, right: number, down: number): boolean {
  const [width, height] = extentOf(tile);
  if (right < 0 || down < 0 || right >= width || down >= height) return false;
  const { cellSize } = tile.sheet;
  const picture = tilePicture(tile, cellSize);
  return picture.data[(Math.floor(down * cellSize) * picture.width + Math.floor(right * cellSize)) * 4 + 3]! > 0;
}

/** The tile that is seen at a point. One that is clear there does not count. */
export function tileSeenAt(project: Project, level: Level, [x, y]: Point): ShownTile | undefined {
  if (!isInside(level, x, y)) return undefined;
  for (const layer of shownLayers(project, level, tilerAtHand(project, level))) {
    let top: StackedTile | undefined;
    eachTileOver(level, layer, squareAt(Math.floor(x), Math.floor(y), 1), (tile, column, row) => {
      if (hasInkAt(tile, x - layer.offset[0] - column - tile.x, y - layer.offset[1] - row - tile.y)) top = tile;
    });
    if (top) return { layer, tile: top };
  }
  return undefined;
}

/** The tiles in an area, whatever put them there: those of the layer asked for, or else of the top one that has any. */
export function pickUp(
  project: Project,
  level: Level,
  wanted: Bounds,
  layerId: string,
): { stamp: Stamp; layer: string } | undefined {
  if (cellsWithin(level, wanted).length === 0) return undefined;
  const [area, tiler] = [overlapOf(wanted, wholeLevel(level)), tilerAtHand(project, level)];
  const layers = shownLayers(project, level, tiler);
  const found = [...layers.filter(({ id }) => id === layerId), ...layers]
    .values()
    .map((layer) => ({ layer, ...layer.stacksIn(area) }))
    .find(({ cells }) => cells.some((stack) => stack > 0));
  if (!found) return undefined;

  const sheetIds = [...sheetChoices(project, level).map(({ id }) => id), PLAIN_ROCK];
  const faceOf = ({ sheet, tile, flips }: StackedTile): Face => ({
    sheet: sheetIds.find((id) => id === sheet.id) ?? sheetIds.find((id) => tiler.sheet(id) === sheet),
    tile,
    flipX: (flips & FLIP_X) !== 0,
    flipY: (flips & FLIP_Y) !== 0,
    flipDiagonal: (flips & FLIP_DIAGONAL) !== 0,
  });
  // A hand tile is whole and lies in its cell, so one tile stands for a cell's quarters, and for a rule's stamp.
  const faces = found.stacks.map((stack) =>
    stack
      .filter((tile, at) => tile.order !== stack[at - 1]?.order)
      .filter((tile, at, all) => tile.quarter === undefined || all[at + 1]?.quarter === undefined)
      .map(faceOf),
  );
  const [width, height] = [area.maxX - area.minX, area.maxY - area.minY];
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from(found.cells.subarray(row * width, (row + 1) * width), (stack) => faces[stack]!),
  );
  return { stamp: { rows, step: [1, 1] }, layer: found.layer.id };
}

export interface Matches {
  /** The cells for which it placed a tile. */
  placed: Point[];
  /** The others where the rule fits: something overrules it there, or it has no tiles or is off. */
  passedOver: Point[];
}

/** Where a rule, or any rule of a group or a layer, matches in an area of whole cells. */
export function matchesIn(project: Project, level: Level, path: RulePath, wanted: Bounds): Matches {
  const [area, tiler] = [overlapOf(wanted, wholeLevel(level)), tilerAtHand(project, level)];
  const cells = cellsWithin(level, area);
  const { layer, group, rule } = partsAt(project, path);
  if (!layer || cells.length === 0) return { placed: [], passedOver: [] };

  const drawn = tiler
    .stackLayers()
    .find(({ id }) => id === layer.id)
    ?.stacksIn(area);
  const isOurs = ({ by }: StackedTile): boolean =>
    'rule' in by && (!group || by.group === group.id) && (!rule || by.rule === rule.id);
  const hasOurs = drawn?.stacks.map((stack) => stack.some(isOurs));
  const isPlaced = (at: number): boolean => hasOurs?.[drawn!.cells[at]!] ?? false;

  const sheet = rule && tiler.sheet(rule.sheet);
  const { materials } = caveAtHand(project, level);
  const alone =
    sheet &&
    new RuleEngine([{ rule: { ...rule, active: true, choices: [{ tiles: [[0, 0]], weight: 1 }] }, group: '', sheet }], {
      materials: materials.list,
      sets: tilingFor(project, level).sets,
    }).stacksIn({ ...level, valuesIn: (asked) => materials.cellsIn(asked) }, area, {
      origin: level.tileOrigin,
      seed: seedOf(level, layer),
    });
  return {
    placed: cells.filter((_, at) => isPlaced(at)),
    passedOver: cells.filter((_, at) => alone?.cells[at] && !isPlaced(at)),
  };
}
