import { BEHAVIOURS } from '../../project/schema/material.ts';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, sheetOf, tileOf } from '../../scene/layers/cells.ts';
import { stackOf, type GridLayer, type Scene, type TileLayer } from '../../scene/layers/scene.ts';
import { tileOrigin, turnedSheet, type TileSheet } from '../../scene/layers/tile-sheet.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { propsOf } from '../exporter/dressing.ts';
import { identifiers } from '../exporter/names.ts';
import { LAYER_DEFAULTS, TILESET_DEFAULTS } from './ldtk-defaults.ts';
import type { NextUid } from './ldtk-fields.ts';
import { sheetFileName } from './picture-files.ts';

/**
 * A layer as LDtk holds it. One of its tile layers has one sheet and cannot flip diagonally, so a scene's is split: a
 * share for each sheet, and one more with a turned copy of that sheet. No cell is in two shares, so they look the same.
 */
export type LdtkLayer = { name: string; key: string; gridSize: number; opacity: number } & (
  | { type: 'Entities' }
  | { type: 'IntGrid'; source: GridLayer }
  | TileShare
);

export interface TileShare {
  type: 'Tiles';
  source: TileLayer;
  /** Its index among the source's sheets. */
  slot: number;
  isTurned: boolean;
  sheet: TileSheet;
}

/** LDtk defines layers for the whole project. Those of one `key` share a definition, which is that of the first. */
export type LayerDefinition = LdtkLayer & { identifier: string; uid: number };

const turnedSheets = new WeakMap<TileSheet, TileSheet>();

function tileShares(scene: Scene, source: TileLayer): TileShare[] {
  return source.sheets().flatMap((sheet, slot): TileShare[] => {
    const share = { type: 'Tiles', source, slot, isTurned: false, sheet } as const;
    if (!source.turnsTiles) return [share];
    return [share, { ...share, isTurned: true }]
      .filter((each) => cellsOfShare(scene, each).some(Boolean))
      .map((each) => (each.isTurned ? { ...each, sheet: turnedSheets.getOrInsertComputed(sheet, turnedSheet) } : each));
  });
}

/** From the top down, as LDtk lists them. */
export function ldtkLayers(scene: Scene): LdtkLayer[] {
  const gridSize = scene.tileSize;
  const over = [...(scene.lighting ? ['Lights'] : []), ...(scene.labels?.length ? ['Labels'] : [])];
  return [...stackOf(scene), ...over.map((name) => ({ kind: 'entities', name, inFront: true }) as const)]
    .reverse()
    .flatMap((layer): LdtkLayer[] => {
      const { opacity = 1, inFront = false }: Pick<TileLayer, 'name' | 'opacity' | 'inFront'> = layer;
      const named = (name: string, ...more: unknown[]): Omit<LdtkLayer, 'type'> => {
        return { name, gridSize, opacity, key: JSON.stringify([layer.kind, name, gridSize, opacity, inFront, more]) };
      };
      if (layer.kind === 'sprites' && propsOf(scene, layer).length === 0) return [];
      if (['markers', 'sprites', 'entities'].includes(layer.kind)) return [{ type: 'Entities', ...named(layer.name) }];
      if (layer.kind === 'grid') return [{ type: 'IntGrid', source: layer, ...named(layer.name, layer.kinds) }];
      if (layer.kind !== 'tiles' || layer.dataOnly) return [];
      return tileShares(scene, layer).map((share) => ({
        ...share,
        ...named(`${layer.name}_tiles`, share.slot, share.isTurned),
      }));
    });
}

/** One order for the layers of all scenes. A layer that only some have goes under the one that it follows there. */
export function defineLayers(stacks: readonly LdtkLayer[][], nextUid: NextUid): LayerDefinition[] {
  const layers = [...Map.groupBy(stacks, ([top]) => top!.gridSize).values()].flatMap((alike) => {
    const merged: LdtkLayer[] = [];
    for (const stack of alike) {
      let next = 0;
      for (const layer of stack) {
        const known = merged.findIndex(({ key }) => key === layer.key);
        if (known < 0) merged.splice(next++, 0, layer);
        else next = known + 1;
      }
    }
    return merged;
  });
  const names = identifiers(layers.map(({ name }) => name));
  return layers.map((layer, index) => ({ ...layer, identifier: names[index]!, uid: nextUid() }));
}

/** Loaders take a value whose name starts with "solid" for collision, so only those that collide have such a name. */
export function valueNames({ kinds, dataOnly }: GridLayer): string[] {
  const solids = kinds.filter(({ solid }) => solid).length;
  return identifiers(
    kinds.map(({ name, solid }) => {
      if (solid && !dataOnly) return solids === 1 ? 'solid' : `solid_${name}`;
      return /^solid/i.test(identifiers([name])[0]!) ? `_${name}` : name;
    }),
  );
}

/** Materials are grouped by behaviour. */
function intGridValues(layer: GridLayer): object {
  const names = valueNames(layer);
  const values = layer.kinds.map(({ color, behaviour }, value) => {
    const groupUid = behaviour ? BEHAVIOURS.indexOf(behaviour) + 1 : 0;
    return { value, identifier: names[value], color, tile: null, groupUid };
  });
  const groups = BEHAVIOURS.map((identifier, index) => ({ uid: index + 1, identifier, color: null }));
  return {
    intGridValues: values.slice(1),
    intGridValuesGroups: groups.filter(({ uid }) => values.some(({ groupUid }) => groupUid === uid)),
  };
}

export function layerDefinitionJson(layer: LayerDefinition, uidOf: (sheet: TileSheet) => number): object {
  const { identifier, uid, type, gridSize, opacity } = layer;
  return {
    identifier,
    uid,
    __type: type,
    type,
    gridSize,
    ...LAYER_DEFAULTS,
    displayOpacity: opacity,
    ...(layer.type === 'Tiles' && { tilesetDefUid: uidOf(layer.sheet) }),
    ...(layer.type === 'IntGrid' && intGridValues(layer.source)),
  };
}

/** Unlike Tiled, LDtk counts a column or row that is cut short. */
function tilesAlong({ tileSize, margin = 0, spacing = 0 }: TileSheet, pixels: number): number {
  return Math.ceil((pixels - 2 * margin) / (tileSize + spacing));
}

function tileId(sheet: TileSheet, tile: number): number {
  return Math.floor(tile / sheet.columns) * tilesAlong(sheet, sheet.image.width) + (tile % sheet.columns);
}

/** LDtk does nothing with shapes and frames, but hands a tile's text to the game. */
function customData(sheet: TileSheet): object[] {
  return sheet.tiles.flatMap(({ shape, frames }, tile) => {
    if (!shape?.length && !frames) return [];
    const animation = frames?.map((frame) => ({ tileId: tileId(sheet, frame.tile), duration: frame.duration }));
    return {
      tileId: tileId(sheet, tile),
      data: JSON.stringify({ collision: shape?.length ? shape : undefined, frames: animation }),
    };
  });
}

export function tilesetJson(sheet: TileSheet, identifier: string, uid: number): object {
  const { tileSize, margin: padding = 0, spacing = 0 } = sheet;
  const { width, height } = sheet.image;
  const size = { __cWid: tilesAlong(sheet, width), __cHei: tilesAlong(sheet, height), pxWid: width, pxHei: height };
  const relPath = sheetFileName(sheet);
  return {
    identifier,
    uid,
    relPath,
    tileGridSize: tileSize,
    ...size,
    ...TILESET_DEFAULTS,
    spacing,
    padding,
    customData: customData(sheet),
  };
}

/** The scene's cells, with 0 for those of other shares. */
export function cellsOfShare(scene: Scene, { source, slot, isTurned }: TileShare): Uint32Array {
  const cells = source.cellsIn(wholeLevel(scene));
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at]! | 0;
    if (sheetOf(cell) !== slot || Boolean(cell & FLIP_DIAGONAL) !== isTurned) cells[at] = 0;
  }
  return cells;
}

export function* gridTiles(scene: Scene, share: TileShare): Generator<string> {
  const { width, tileSize } = scene;
  const { sheet } = share;
  const pictures = new Map<number, string>();
  const pictureText = (cell: number): string => {
    const tile = tileOf(cell);
    const flips = (cell & FLIP_X ? 1 : 0) | (cell & FLIP_Y ? 2 : 0);
    return `],"src":[${tileOrigin(sheet, tile).join(',')}],"f":${flips},"a":1,"t":${tileId(sheet, tile)},"d":[`;
  };
  const cells = cellsOfShare(scene, share);
  const starts = Array.from({ length: width }, (_, column) => `{"px":[${column * tileSize},`);
  let separator = '';
  for (let row = 0, at = 0; at < cells.length; row++) {
    const y = String(row * tileSize);
    const tiles: string[] = [];
    for (let column = 0; column < width; column++, at++) {
      const cell = cells[at]! | 0;
      if (cell !== 0) tiles.push(`${starts[column]}${y}${pictures.getOrInsertComputed(cell, pictureText)}${at}]}`);
    }
    if (tiles.length === 0) continue;
    yield separator + tiles.join(',\n');
    separator = ',\n';
  }
}
