// Reads a map with all that it names, and lays its layers and cells out flat.
import { InputError } from '../../../base/errors.ts';
import { LIMITS } from '../../../project/schema/limits.ts';
import type { Note } from '../../exporter/file.ts';
import { inFile, type Source, type Sources } from '../sources.ts';
import { gidsOf } from './cells.ts';
import { mapSchema, readTiled, templateSchema, type TiledLayer, type TiledMap, type TiledObject } from './file.ts';
import type { FoundObject } from './objects.ts';
import { Tilesets, type Tile, type TileFinder } from './tilesets.ts';

export interface FlatLayer extends TiledLayer {
  objects: FoundObject[];
  cells: { x: number; y: number; gid: number; tile: Tile }[];
  picture?: Awaited<ReturnType<Tilesets['picture']>>;
}

export interface FlatMap extends TiledMap {
  path: string;
  /** Karst exported it. */
  isKarsts: boolean;
  layers: FlatLayer[];
  /** The cell of Tiled's that is the level's top left. */
  left: number;
  top: number;
}

function flattened(layers: TiledLayer[], note: Note): TiledLayer[] {
  return layers.flatMap((group) => {
    if (group.properties.length > 0) note(`The properties of the layer “${group.name}” are left out.`);
    if (group.type !== 'group') return group;
    note(`The group “${group.name}” is taken apart into its layers.`);
    return flattened(group.layers ?? [], note).map((layer) => ({
      ...layer,
      visible: layer.visible && group.visible,
      opacity: layer.opacity * group.opacity,
      offsetx: layer.offsetx + group.offsetx,
      offsety: layer.offsety + group.offsety,
      parallaxx: layer.parallaxx * group.parallaxx,
      parallaxy: layer.parallaxy * group.parallaxy,
      tintcolor: layer.tintcolor || group.tintcolor,
    }));
  });
}

function checkMap({ orientation, version, tilewidth, tileheight }: TiledMap): void {
  if (Number.parseInt(version) > 1) throw new InputError(`It is of version ${version}, and Karst reads Tiled 1.`);
  if (orientation !== 'orthogonal') throw new InputError(`It is ${orientation}, and Karst reads only orthogonal maps.`);
  if (tilewidth !== tileheight)
    throw new InputError(`Its cells are ${tilewidth} by ${tileheight} pixels, and Karst's are square.`);
}

export class Maps {
  readonly tilesets: Tilesets;
  readonly #sources: Sources;
  readonly #note: Note;
  #cells = 0;
  #tiles = 0;

  constructor(sources: Sources, note: Note) {
    this.tilesets = new Tilesets(sources, note);
    this.#sources = sources;
    this.#note = note;
  }

  async read(source: Source): Promise<FlatMap> {
    const { path } = source;
    const map = readTiled(source, mapSchema);
    inFile(path, () => checkMap(map));
    const find = await this.tilesets.finderFor(map.tilesets, source, map.tilewidth);
    const layers: FlatLayer[] = [];
    for (const layer of flattened(map.layers, this.#note)) {
      const objects: FoundObject[] = [];
      for (const object of layer.objects) objects.push(await this.#found(object, find, source, map.tilewidth));
      const cells = layer.type === 'tilelayer' ? inFile(path, () => this.#cellsOf(layer, find)) : [];
      layers.push({
        ...layer,
        objects,
        cells,
        picture: layer.image ? await this.tilesets.picture(layer.image, source) : undefined,
      });
    }
    let [left, top, right, bottom] = [0, 0, map.width || 1, map.height || 1];
    for (const { x, y } of layers.flatMap(({ cells }) => cells))
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x + 1),
        Math.max(bottom, y + 1),
      ];
    const [width, height] = [right - left, bottom - top];
    if (Math.max(width, height) > LIMITS.levelSide)
      throw new InputError(`${path}: It is ${width} by ${height} cells, and the limit is ${LIMITS.levelSide} a side.`);
    inFile(path, () => this.#count(width * height));
    if (left || top)
      this.#note(`All in ${path} moves ${-left} cells right and ${-top} down, as a level starts at 0, 0.`);
    const isKarsts = layers.some(
      ({ name, cells }) =>
        name === 'Cave' && cells[0]?.tile.details?.properties.some((each) => each.name === 'collides'),
    );
    return { ...map, path, isKarsts, layers, left, top, width, height };
  }

  #count(cells: number): void {
    this.#cells += cells;
    if (this.#cells > LIMITS.importedCells)
      throw new InputError(`An import reads up to ${LIMITS.importedCells.toLocaleString('en')} cells.`);
  }

  #cellsOf(layer: TiledLayer, find: TileFinder): FlatLayer['cells'] {
    const cells: FlatLayer['cells'] = [];
    for (const chunk of layer.chunks ?? (String(layer.data).trim() ? [layer] : [])) {
      const { x, y, width, height } = chunk;
      this.#count(width * height);
      gidsOf(chunk, layer).forEach((gid, at) => {
        const tile = gid && find(gid);
        if (!tile) return;
        if (++this.#tiles > LIMITS.handTiles)
          throw new InputError(`It has more tiles than the ${LIMITS.handTiles.toLocaleString('en')} of a project.`);
        cells.push({ x: Math.floor(x) + (at % width), y: Math.floor(y + at / width), gid, tile });
      });
    }
    return cells;
  }

  async #found(own: TiledObject, find: TileFinder, by: Source, cellSize: number): Promise<FoundObject> {
    const tile = own.gid ? find(own.gid) : undefined;
    if (!own.template) return { ...own, tile };
    const file = await this.#sources.named(own.template, 'template', by);
    const { object, tileset } = readTiled(file, templateSchema);
    const findInTemplate = await this.tilesets.finderFor(tileset ? [tileset] : [], file, cellSize);
    const properties = [...object.properties, ...own.properties];
    return { ...object, ...own, properties, tile: tile ?? (object.gid ? findInTemplate(object.gid) : undefined) };
  }
}
