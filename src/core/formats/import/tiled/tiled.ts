import { InputError } from '../../../base/errors.ts';
import { inStoredOrder } from '../../../editing/tiles/hand-tiles.ts';
import { createId, createLayer, createLevel, createProject } from '../../../project/create.ts';
import type { MarkerField } from '../../../project/schema/marker.ts';
import type { Level } from '../../../project/schema/project.ts';
import type { Sheet } from '../../../project/schema/sheet.ts';
import type { CustomTileset, HandTile, TilesetLayer } from '../../../project/schema/tileset.ts';
import type { Note } from '../../exporter/file.ts';
import { shapesOfCells } from '../cell-shapes.ts';
import type { Importer } from '../importer.ts';
import { endingOf, inFile, stemOf, type Sources } from '../sources.ts';
import { flipsOf } from './cells.ts';
import { colorOf, readTiled, worldSchema } from './file.ts';
import { Ground } from './ground.ts';
import { Maps, type FlatLayer, type FlatMap } from './maps.ts';
import { fieldsOf, markerIdOf, Objects } from './objects.ts';
import { tileByRules, wangTerrainOf } from './wang.ts';

/** The layers of Karst's own export that are worked out from its cells and markers. */
const DERIVED_LAYERS = new Set(['Cells', 'Areas', 'Platforms', 'Lights']);

interface Parts {
  ground: Ground;
  objects: Objects;
  sheets: Set<Sheet>;
  note: Note;
}

/** One layer for each offset that its tilesets have. */
function tilesOf(layer: FlatLayer, map: FlatMap, inFront: boolean, sheets: Set<Sheet>): [TilesetLayer, HandTile[]][] {
  const parts = Map.groupBy(
    layer.cells,
    ({
      tile: {
        tileset: { tileoffset },
      },
    }) => `${tileoffset.x} ${tileoffset.y}`,
  );
  return Array.from(parts.values(), (cells) => {
    const [id, shift] = [createId(), cells[0]!.tile.tileset.tileoffset];
    const offset: [number, number] = [Math.round(layer.offsetx + shift.x), Math.round(layer.offsety + shift.y)];
    const tiles = cells.map(({ x, y, gid, tile: { sheet, tile } }) => {
      sheets.add(sheet);
      return { id: createId(), layer: id, x: x - map.left, y: y - map.top, sheet: sheet.id, tile, ...flipsOf(gid) };
    });
    return [
      { id, name: layer.name, hidden: !layer.visible, inFront, opacity: layer.opacity, offset, seed: 0, groups: [] },
      tiles,
    ];
  });
}

/** Puts the map's layers into the level, and gives the tileset that holds those of tiles. */
function addLayers(map: FlatMap, level: Level, { ground, objects, sheets, note }: Parts): CustomTileset {
  const wang = map.isKarsts ? undefined : wangTerrainOf(map);
  const grid = ground.cellsOf(map, wang);
  for (const { wangsets } of new Set(map.layers.flatMap(({ cells }) => cells.map(({ tile }) => tile.tileset))))
    for (const set of wangsets)
      note(
        set === wang?.set
          ? `The rules of “${set.name}” have one tile for each case, without probabilities. Other tiles are hand tiles.`
          : `The Wang set “${set.name}” is left out of “${level.name}”: its tiles are hand tiles.`,
      );
  const size = level.tileSize;
  const ids = new Map(
    map.layers.flatMap((layer) => layer.objects.map((each) => [each.id, markerIdOf(each, level)] as const)),
  );
  const made: [TilesetLayer, HandTile[]][] = [];
  for (const layer of map.layers) {
    if (map.isKarsts && DERIVED_LAYERS.has(layer.name)) continue;
    const { name, picture, parallaxx: parallaxX, parallaxy: parallaxY } = layer;
    const moved = { ...layer, offsetx: layer.offsetx - map.left * size, offsety: layer.offsety - map.top * size };
    if (!picture && (parallaxX !== 1 || parallaxY !== 1)) note(`The layer “${name}” loses its parallax.`);
    if (layer.tintcolor && layer.type !== 'objectgroup') note(`The layer “${name}” loses its tint.`);
    for (const part of tilesOf(layer, map, !!level.props, sheets)) {
      const isRuled = layer === wang?.layer && part[1].some(({ sheet }) => sheet === wang.tile.sheet.id);
      made.push(isRuled ? [part[0], tileByRules(wang, ground.materialsFor(wang), grid, part)] : part);
    }
    if (
      layer.cells.some(
        ({ tile: { sheet, details } }) =>
          details?.properties.length && (sheet.tileWidth !== size || sheet.tileHeight !== size),
      )
    )
      note(`Tiles of “${name}” that are not one cell large are redrawn in exports, without their properties.`);
    if (picture) {
      const [width, height] = [picture.width / size, picture.height / size];
      (level.backdrops ??= []).push({
        id: createId(),
        name,
        picture: picture.picture,
        width,
        height,
        parallaxX,
        parallaxY,
        x:
          moved.offsetx / size +
          width / 2 +
          (1 - parallaxX) * (level.width / 2 + map.left - map.parallaxoriginx / size),
        y:
          moved.offsety / size +
          height / 2 +
          (1 - parallaxY) * (level.height / 2 + map.top - map.parallaxoriginy / size),
        repeatX: layer.repeatx,
        repeatY: layer.repeaty,
        opacity: layer.opacity,
        hidden: !layer.visible,
        inFront: made.length > 0 || !!level.props,
      });
    }
    if (layer.objects.length === 0) continue;
    level.layers.push({ ...createLayer(name), hidden: !layer.visible });
    const inFront = made.some(([each]) => each.inFront);
    const ordered =
      layer.draworder === 'index' ? layer.objects : layer.objects.toSorted((a, b) => (a.y ?? 0) - (b.y ?? 0));
    for (const object of ordered) objects.add(object, moved, level, inFront, (id) => ids.get(id));
  }
  level.layers.push({ ...createLayer('Cave'), shapes: shapesOfCells(grid) });
  level.handTiles = inStoredOrder(made.flatMap(([, tiles]) => tiles));
  return { id: createId(), name: level.name, standIns: false, layers: made.map(([layer]) => layer) };
}

async function placedMaps(sources: Sources, reader: Maps, note: Note): Promise<[FlatMap, Level['world']][]> {
  const { main } = sources;
  if (endingOf(main.path) !== 'world') return [[await reader.read(main), undefined]];
  const { maps, patterns } = readTiled(main, worldSchema);
  if (maps.length === 0)
    throw new InputError(`${main.path}: It lists no maps, and Karst does not find them by pattern.`);
  if (patterns.length > 0) note('The maps that the world finds by pattern are left out.');
  const placed: [FlatMap, Level['world']][] = [];
  for (const { fileName, x, y } of maps) {
    const map = await reader.read(await sources.named(fileName, 'level'));
    const size = map.tilewidth;
    if (x % size || y % size) note(`${fileName} moves to a whole cell of its world.`);
    placed.push([map, { x: Math.round(x / size) + map.left, y: Math.round(y / size) + map.top, depth: 0 }]);
  }
  return placed;
}

export const importTiled: Importer = async (sources, corrections) => {
  const notes = new Set<string>();
  const note: Note = (sentence) => void notes.add(sentence);
  const reader = new Maps(sources, note);
  const maps = await placedMaps(sources, reader, note);
  const layers = maps.flatMap(([map]) => map.layers);
  const ground = new Ground(
    maps.map(([map]) => map),
    corrections,
  );
  const view =
    corrections.view ??
    (layers.some(({ name, parallaxx }) => parallaxx !== 1 || /platform|ladder/i.test(name)) ? 'side' : 'top');
  const project = createProject(stemOf(sources.main.path));
  const [sheets, levelFields] = [new Set<Sheet>(), [] as MarkerField[]];
  const objects = new Objects(sheets, note);
  const tilesets: CustomTileset[] = [];

  const levels = maps.map(([map, world]) => {
    const { path, width, height } = map;
    const level: Level = {
      ...createLevel(stemOf(path), width, height),
      tileSize: map.tilewidth,
      view,
      world,
      layers: [],
      markers: [],
    };
    level.background = colorOf(map.backgroundcolor);
    if (map.properties.length > 0) level.fields = fieldsOf(map.properties, levelFields, note);
    tilesets.push(inFile(path, () => addLayers(map, level, { ground, objects, sheets, note })));
    return { ...level, tileset: tilesets.at(-1)!.id };
  });

  const among = [...objects.types.keys()];
  const chosen =
    corrections.start ??
    (among.includes('start') ? 'start' : among.find((name) => /player|hero|start/i.test(name))) ??
    '';
  for (const { markers } of levels) {
    const at = markers.find(({ type }) => type === chosen);
    if (!at || markers.some(({ type }) => type === 'start')) continue;
    note(`Play begins at a “start” marker, so one is added at “${chosen}”. Exports have both.`);
    markers.push({ id: createId(), type: 'start', name: '', x: at.x, y: at.y, width: 0, height: 0, fields: {} });
  }
  const lists = { levelFields, materials: ground.materials, sheets: [...sheets], sprites: objects.sprites };
  return {
    project: {
      ...project,
      ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
      markerTypes: [...objects.types.values()],
      tilesets,
      levels,
      pictures: reader.tilesets.pictures,
    },
    notes: [...notes],
    guesses: { view, terrain: ground.terrain, behaviours: ground.behaviours, start: { chosen, among } },
  };
};
