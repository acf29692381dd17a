import type { Bounds } from '../../../base/bounds.ts';
import { tilePicture } from '../../../scene/layers/art-sheet.ts';
import { cellsFrom, OWN_BODY, tileCell, tileOf } from '../../../scene/layers/cells.ts';
import { layersOf, type SceneLayer, type StackLayer } from '../../../scene/layers/scene.ts';
import type { Stack } from '../../../scene/layers/stacks.ts';
import { tileShapesOf } from '../../../scene/layers/tile-shapes.ts';
import { CAVE, OPEN, ROCK, type CaveSheet } from '../../../scene/tiling/cave-sheet.ts';
import { wholeLevel } from '../../../terrain/grid/chunks.ts';
import type { ExportedScene } from '../../exporter/format.ts';
import { uniqueNames } from '../../exporter/names.ts';

/** Each tile of the sheet as a stack, which is empty for a clear one. */
function stacksOf({ tiles, columns, art, tileSize }: CaveSheet): Stack[] {
  return tiles.map((_, number) => {
    const tile = { sheet: art, tile: [number % columns, Math.floor(number / columns)] as [number, number], flips: 0 };
    const isClear = tilePicture(tile, tileSize).data.every((byte) => byte === 0);
    return isClear ? [] : [{ ...tile, x: 0, y: 0, opacity: 1, order: 0, by: { group: CAVE, rule: CAVE } }];
  });
}

/**
 * A tile's own shape takes the place of a whole cell of rock, as it does in Play. So the layer Cave is clear and open
 * there, and the art that it had goes to a layer just over it.
 */
export function withShapedCells(scene: ExportedScene, caveSheet: () => CaveSheet): ExportedScene {
  const shaped = tileShapesOf(scene, layersOf(scene, 'stacks')).cells;
  if (shaped.length === 0) return scene;
  const [cave, sheet] = [layersOf(scene, 'tiles').find(({ collides }) => collides)!, caveSheet()];
  const cells = cave.cellsIn(wholeLevel(scene));
  const stacks = [[], ...stacksOf(sheet)];
  const moved = new Map<number, number>();
  for (const at of shaped) {
    const tile = tileOf(cells[at]!);
    if (cells[at]! & OWN_BODY || sheet.tiles[tile]!.kind !== ROCK) continue;
    if (stacks[tile + 1]!.length > 0) moved.set(at, tile + 1);
    cells[at] = tileCell(sheet.firstClear + OPEN);
  }
  const partOf = (area: Bounds, cellAt: (at: number) => number): Uint32Array =>
    cellsFrom(area, (column, row) => cellAt(row * scene.width + column));
  const art: StackLayer = {
    kind: 'stacks',
    id: CAVE,
    name: uniqueNames([...scene.layers.map(({ name }) => name), 'Under shapes'], ' ').at(-1)!,
    offset: [0, 0],
    sheets: () => [sheet.art],
    overhang: () => 0,
    stacksIn: (area) => ({ stacks, cells: partOf(area, (at) => moved.get(at) ?? 0) }),
  };
  const opened = { ...cave, cellsIn: (area: Bounds) => partOf(area, (at) => cells[at]!) };
  const layers = scene.layers.flatMap((layer): SceneLayer[] =>
    layer === cave ? [opened, ...(moved.size > 0 ? [art] : [])] : [layer],
  );
  return { ...scene, layers };
}
