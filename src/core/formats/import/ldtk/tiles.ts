// A level's layers of tiles: rules where they can stay live, and otherwise hand tiles.
import { inStoredOrder } from '../../../editing/tiles/hand-tiles.ts';
import { createId } from '../../../project/create.ts';
import { freeName } from '../../../project/names.ts';
import type { Level } from '../../../project/schema/project.ts';
import type { CustomTileset, HandTile, TilesetLayer } from '../../../project/schema/tileset.ts';
import { coversCell } from '../../../scene/layers/art-sheet.ts';
import type { Note } from '../../exporter/file.ts';
import type { LdtkFile, LdtkLayer, LdtkLevel, LdtkTile } from './file.ts';
import { sourceOf, type Grids } from './grids.ts';
import { readLdtkChoices, readLdtkRules } from './rules.ts';
import { tileAt, type Atlas, type Pictures } from './sheets.ts';

/** Into which one of LDtk's layers is split, for tiles that lie off the grid or are see-through. */
const MOST_PARTS = 16;

interface Parts {
  file: LdtkFile;
  grids: Grids;
  pictures: Pictures;
  note: Note;
}

/** Hand tiles fill cells, so a tile's offset from its cell and its opacity go to a layer of their own. */
function placeByHand(
  tiles: LdtkTile[],
  atlas: Omit<Atlas, 'image'>,
  base: TilesetLayer,
  note: Note,
): [TilesetLayer[], HandTile[]] {
  const { id: sheet, cellSize, tileHeight } = atlas.sheet;
  const layers = new Map([['0 0 1', base]]);
  const placed = tiles.map(({ px, t, f, a }): HandTile => {
    const [left, bottom] = [Math.round(px[0]), Math.round(px[1]) + tileHeight];
    const [x, y] = [Math.floor(left / cellSize), Math.ceil(bottom / cellSize) - 1];
    const [right, down] = [left - x * cellSize, bottom - (y + 1) * cellSize];
    const key = `${right} ${down} ${a}`;
    if (!layers.has(key) && layers.size < MOST_PARTS) {
      const offset: [number, number] = [base.offset[0] + right, base.offset[1] + down];
      const name = `${base.name} ${layers.size + 1}`;
      layers.set(key, { ...base, id: `${base.id} ${key}`, name, offset, opacity: base.opacity * a });
    }
    if (!layers.has(key))
      note(`Some tiles of “${base.name}” lie off the grid or are see-through, and are placed plain.`);
    const { id: layer } = layers.get(key) ?? base;
    const flips = { flipX: Boolean(f & 1), flipY: Boolean(f & 2), flipDiagonal: false };
    return { id: createId(), layer, x, y, sheet, tile: tileAt(atlas, t), ...flips };
  });
  return [[...layers.values()], placed];
}

/**
 * LDtk fades each tile of a layer, and Karst the layer as a whole, which differs where tiles are stacked. So the rules
 * take the opacity, unless that would keep a solid tile from ending its cell's rules.
 */
function fadedByTile(layer: TilesetLayer, { sheet, image }: Atlas): TilesetLayer {
  const stacking = layer.groups.flatMap(({ rules }) => rules!).filter(({ stops }) => !stops);
  const tiles = stacking.flatMap(({ choices }) => choices).flatMap((choice) => choice.tiles);
  const art = { ...sheet, image };
  if (layer.opacity === 1 || tiles.length === 0 || tiles.some((tile) => coversCell(art, tile))) return layer;
  const groups = layer.groups.map((group) => ({
    ...group,
    rules: group.rules!.map((rule) => ({ ...rule, opacity: rule.opacity * layer.opacity })),
  }));
  return { ...layer, opacity: 1, groups };
}

/** Each cell that has a value, as a tile of `Pictures.swatches`. */
function valueTiles({ definition: { intGridValues, gridSize }, intGridCsv, __cWid: columns }: LdtkLayer): LdtkTile[] {
  const places = new Map(intGridValues.map(({ value }, place) => [value, place]));
  return intGridCsv.flatMap((value, at): LdtkTile | [] => {
    const t = places.get(value);
    return t === undefined
      ? []
      : { px: [(at % columns) * gridSize, Math.floor(at / columns) * gridSize], t, f: 0, a: 1 };
  });
}

export class Tilesets {
  readonly #parts: Parts;
  readonly #name: string;
  /** By what their layers are. Levels share one unless they differ in a layer's sheet, offset or visibility. */
  readonly #tilesets = new Map<string, CustomTileset>();
  readonly #rules = new Map<string, TilesetLayer>();

  constructor(name: string, parts: Parts) {
    this.#name = name;
    this.#parts = parts;
  }

  get all(): CustomTileset[] {
    return [...this.#tilesets.values()];
  }

  /** Nothing for a level that has no tiles, which then gets Karst's own. */
  tilesOf(level: LdtkLevel, tileSize: number): Partial<Pick<Level, 'tileset' | 'tiling' | 'handTiles'>> {
    const entitiesAt = level.layers.findIndex(({ definition }) => definition.type === 'Entities');
    const made = level.layers.map((layer, at) => this.#layersOf(layer, tileSize, at < entitiesAt)).reverse();
    const layers = made.flatMap(([each]) => each);
    if (layers.length === 0) return {};
    const key = JSON.stringify(
      layers.map(({ groups, ...rest }) => [rest, groups.flatMap(({ rules }) => rules)[0]?.sheet]),
    );
    const tileset = this.#tilesets.getOrInsertComputed(key, () => ({
      id: createId(),
      name: freeName(this.#name, this.all),
      standIns: false,
      layers,
    }));
    const handTiles = inStoredOrder(made.flatMap(([, tiles]) => tiles));
    const ruled = level.layers.filter(({ definition }) => definition.autoRuleGroups.length > 0);
    const biomeFields = this.#parts.file.defs.levelFields.filter(({ uid }) =>
      ruled.some(({ definition }) => definition.biomeFieldUid === uid),
    );
    const biomes = level.fieldInstances
      .filter(({ __identifier }) => biomeFields.some(({ identifier }) => identifier === __identifier))
      .flatMap(({ __value }) => __value)
      .filter((biome) => typeof biome === 'string');
    return {
      tileset: tileset.id,
      ...(ruled.length > 0 && { tiling: readLdtkChoices(ruled, biomes) }),
      ...(handTiles.length > 0 && { handTiles }),
    };
  }

  #layersOf(layer: LdtkLayer, tileSize: number, inFront: boolean): [TilesetLayer[], HandTile[]] {
    const { file, grids, pictures, note } = this.#parts;
    const { definition, gridTiles, autoLayerTiles } = layer;
    const { uid, identifier: name, type, gridSize, autoRuleGroups } = definition;
    const offset: [number, number] = [Math.round(layer.__pxTotalOffsetX), Math.round(layer.__pxTotalOffsetY)];
    const shown = { hidden: !layer.visible, inFront, offset };
    const base = { id: String(uid), name, ...shown, opacity: definition.displayOpacity, seed: 0, groups: [] };
    const hasRules = type !== 'Tiles' && autoRuleGroups.length > 0;
    if (definition.parallaxFactorX || definition.parallaxFactorY) note(`The layer “${name}” loses its parallax.`);

    let values: [TilesetLayer[], HandTile[]] = [[], []];
    if (type === 'IntGrid' && !grids.isLive(uid) && definition.intGridValues.length > 0) {
      note(`The IntGrid “${name}” has cells of ${gridSize} pixels, not ${tileSize}, so its values are hidden tiles.`);
      const swatches = { ...base, id: `${uid} values`, name: `${name} values`, hidden: true };
      values = placeByHand(valueTiles(layer), pictures.swatches(definition, tileSize), swatches, note);
    }
    // Karst's own exports have every layer in every level.
    if (type === 'Tiles' ? file.isKarsts && gridTiles.length === 0 : !hasRules) return values;
    const atlas = pictures.atlas(layer.__tilesetDefUid, tileSize);
    if (!atlas) {
      note(`The layer “${name}” is left out: its tileset has no picture file.`);
      return values;
    }

    const source = file.defs.layers.find((each) => each.uid === sourceOf(definition));
    if (hasRules && source && grids.isLive(source.uid) && gridSize === tileSize && atlas.sheet.tileWidth === tileSize) {
      const rules = this.#rules.getOrInsertComputed(`${uid} ${atlas.sheet.id}`, () =>
        readLdtkRules(definition, {
          sheet: atlas.sheet.id,
          columns: atlas.columns,
          values: source.intGridValues,
          materialOf: (value) => grids.materialOf(source.uid, value).name,
        }),
      );
      if (rules.groups.some((group) => group.rules!.some(({ noise, active }) => noise && active)))
        note(`Some rules of “${name}” use noise. Karst has its own, so their patches fall elsewhere.`);
      return [
        [{ ...fadedByTile(rules, atlas), ...shown, ...(grids.isPainting(source) && { reads: source.identifier }) }],
        [],
      ];
    }
    if (hasRules)
      note(
        `The rules of “${name}” are not for the terrain's cells of ${tileSize} pixels, so only their tiles are kept.`,
      );
    const [layers, tiles] = placeByHand(hasRules ? autoLayerTiles : gridTiles, atlas, base, note);
    return [
      [...values[0], ...layers],
      [...values[1], ...tiles],
    ];
  }
}
