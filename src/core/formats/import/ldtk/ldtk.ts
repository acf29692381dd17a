import { InputError } from '../../../base/errors.ts';
import { createId, createLayer, createLevel, createProject } from '../../../project/create.ts';
import { isSolid } from '../../../project/materials.ts';
import { LIMITS } from '../../../project/schema/limits.ts';
import { PLAIN_FIELD_TYPES } from '../../../project/schema/marker.ts';
import type { Layer, Level, Project } from '../../../project/schema/project.ts';
import { shapeSchema, type Shape } from '../../../project/schema/shape.ts';
import type { Note } from '../../exporter/file.ts';
import { shapesOfCells } from '../cell-shapes.ts';
import type { Corrections, Imported, Importer } from '../importer.ts';
import { inFile, stemOf } from '../sources.ts';
import { dressingOf } from './dressing.ts';
import { Entities } from './entities.ts';
import { declareFields, readFields } from './fields.ts';
import { readLdtk, type LdtkFile, type LdtkLevel } from './file.ts';
import { Grids } from './grids.ts';
import { Pictures } from './sheets.ts';
import { Tilesets } from './tiles.ts';

/** From the side there are ladders or platforms, or most entities stand on something. */
function guessView(name: string, { defs, levels }: LdtkFile, grids: Grids): Level['view'] {
  const names = [name, ...defs.tilesets.map(({ identifier }) => identifier)].join(' ');
  if (/top.?down/i.test(names)) return 'top';
  if (grids.hasClimbs || /platformer|side.?(view|scroll)/i.test(names)) return 'side';
  const standing = levels.flatMap((level) => {
    const terrain = grids.terrainOf(level);
    if (!terrain) return [];
    const { uid, gridSize } = terrain.definition;
    return level.layers
      .flatMap(({ entities }) => entities)
      .map(({ px, width, height, definition: { pivotX, pivotY } }) => {
        const [x, y] = [px[0] + (0.5 - pivotX) * width, px[1] + (1 - pivotY) * height];
        const under = terrain.intGridCsv[Math.floor(y / gridSize) * terrain.__cWid + Math.floor(x / gridSize)];
        return isSolid(grids.materialOf(uid, under ?? 0));
      });
  });
  return 2 * standing.filter(Boolean).length > standing.length ? 'side' : 'top';
}

function sizeOf({ identifier, pxWid, pxHei }: LdtkLevel, tileSize: number, note: Note): [number, number] {
  const [width, height] = [Math.ceil(pxWid / tileSize), Math.ceil(pxHei / tileSize)];
  if (Math.max(width, height) > LIMITS.levelSide || tileSize > LIMITS.tileSize) {
    const [size, limit] = [
      `${width} by ${height} cells of ${tileSize}`,
      `${LIMITS.levelSide} cells a side, of ${LIMITS.tileSize}`,
    ];
    throw new InputError(`The level “${identifier}” is ${size} pixels, and the limit is ${limit} pixels.`);
  }
  if (pxWid % tileSize || pxHei % tileSize) note(`“${identifier}” grows to whole cells.`);
  return [width, height];
}

function placeOf(level: LdtkLevel, tileSize: number, note: Note): Level['world'] {
  const { world, worldX, worldY, worldDepth: depth } = level;
  if (!world) return undefined;
  if (worldX % tileSize || worldY % tileSize) note(`“${level.identifier}” moves to a whole cell of its world.`);
  return { x: Math.round(worldX / tileSize), y: Math.round(worldY / tileSize), depth, ...world };
}

function wholeRoom(width: number, height: number): Shape {
  return shapeSchema.parse({ id: createId(), role: 'room', kind: 'rect', x: width / 2, y: height / 2, width, height });
}

function convert(
  name: string,
  file: LdtkFile,
  pictures: Pictures,
  corrections: Corrections,
  note: Note,
): Omit<Imported, 'notes'> {
  const grids = new Grids(file, corrections, note);
  const tileSizeOf = (level: LdtkLevel): number =>
    (grids.terrainOf(level) ?? level.layers.find(({ definition }) => definition.type === 'Tiles'))?.definition
      .gridSize ?? file.defaultGridSize;
  const entities = new Entities(file, pictures, { ...corrections, tileSize: tileSizeOf(file.levels[0]!) }, note);
  const tilesets = new Tilesets(name, { file, grids, pictures, note });
  const levelFields = declareFields(file.defs.levelFields, file.defs, note, PLAIN_FIELD_TYPES);
  const view = corrections.view ?? guessView(name, file, grids);

  const levels = file.levels.map((level): Level => {
    const [tileSize, terrain] = [tileSizeOf(level), grids.terrainOf(level)];
    const [width, height] = sizeOf(level, tileSize, note);
    const layers: Layer[] = [];
    const markers = level.layers.toReversed().flatMap((layer) => {
      const { identifier } = layer.definition;
      if (grids.isPainting(layer.definition)) {
        const shapes = shapesOfCells(grids.cellsOf(layer, width, height)).filter(({ role }) => role === 'fill');
        layers.push({ ...createLayer(identifier), painting: identifier, shapes });
      }
      if (!entities.holdsMarkers(layer)) return [];
      if (file.isKarsts) return entities.markersOf(layer, tileSize);
      layers.push(createLayer(identifier));
      return entities.markersOf(layer, tileSize).map((marker) => ({ ...marker, layer: layers.at(-1)!.id }));
    });
    // It goes on top, where new shapes are drawn.
    const shapes = terrain ? shapesOfCells(grids.cellsOf(terrain, width, height)) : [wholeRoom(width, height)];
    layers.push({ ...createLayer(terrain?.definition.identifier ?? 'Cave'), shapes });
    const backdrop = pictures.backdropOf(level, tileSize);
    const tiles = tilesets.tilesOf(level, tileSize);
    return {
      ...createLevel(level.identifier, width, height),
      id: level.iid,
      tileSize,
      view,
      world: placeOf(level, tileSize, note),
      background: level.__bgColor,
      backdrops: backdrop && [backdrop],
      fields: levelFields.length > 0 ? readFields(level.fieldInstances, levelFields, note) : undefined,
      layers,
      markers: [...markers, ...entities.startsAmong(markers)],
      ...dressingOf(level, tileSize, entities, note),
      ...tiles,
    };
  });

  const lists = { levelFields, materials: grids.materials, sheets: pictures.sheets, sprites: entities.sprites };
  const project: Project = {
    ...createProject(name),
    ...Object.fromEntries(Object.entries(lists).filter(([, list]) => list.length > 0)),
    markerTypes: entities.types,
    tilesets: tilesets.all,
    levels,
    pictures: pictures.pictures,
  };
  return { project, guesses: { view, ...grids.guesses, start: entities.start } };
}

export const importLdtk: Importer = async (sources, corrections) => {
  const notes = new Set<string>();
  const note: Note = (sentence) => void notes.add(sentence);
  const file = await readLdtk(sources);
  const pictures = await Pictures.read(file, sources, note);
  const { path } = sources.main;
  return { ...inFile(path, () => convert(stemOf(path), file, pictures, corrections, note)), notes: [...notes] };
};
