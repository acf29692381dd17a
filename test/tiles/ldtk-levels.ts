import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { readLdtkRules } from '../../src/core/formats/import/ldtk/rules.ts';
import { decodeSheetFile } from '../../src/core/scene/tiling/sheet-file.ts';
import { projectOf } from '../exports/caves.ts';
import { SAMPLES } from './samples.ts';

const materialOf = (value) => `value ${value}`;

/** The first level of one of LDtk's samples, as a project: its cells as fills, under the rules that read them. */
export function projectOfSample(name) {
  const read = (path) => readFileSync(join(SAMPLES, 'ldtk', path));
  const { defs, levels, worlds } = JSON.parse(read(`${name}.ldtk`).toString());
  const { layerInstances } = levels[0] ?? worlds[0].levels[0];
  const definitionOf = (uid) => defs.layers.find((each) => each.uid === uid);
  const sourceOf = ({ layerDefUid }) => definitionOf(layerDefUid).autoSourceLayerDefUid ?? layerDefUid;
  const tiled = layerInstances.filter(({ autoLayerTiles }) => autoLayerTiles.length > 0).toReversed();
  const source = layerInstances.find(({ layerDefUid }) => layerDefUid === sourceOf(tiled.at(-1)));
  const { __cWid: width, __cHei: height, __gridSize: tileSize, intGridCsv } = source;
  const values = definitionOf(source.layerDefUid).intGridValues;
  const [sheets, pictures] = [new Map(), new Map()];
  const layers = tiled
    .filter((instance) => sourceOf(instance) === source.layerDefUid)
    .map(({ layerDefUid, __tilesetDefUid }) => {
      const atlas = defs.tilesets.find(({ uid }) => uid === __tilesetDefUid);
      const { identifier: id, tileGridSize: side, padding: margin, spacing, relPath, __cWid: columns } = atlas;
      const image = decodeSheetFile(relPath, read(relPath));
      const data = PNG.sync.write({ ...image, data: Buffer.from(image.data) }).toBase64();
      pictures.set(id, { id, mediaType: 'image/png', data });
      sheets.set(id, { id, name: id, picture: id, tileWidth: side, tileHeight: side, cellSize: side, margin, spacing });
      return readLdtkRules(definitionOf(layerDefUid), { sheet: id, columns, values, materialOf });
    });
  const fills = intGridCsv.map((value, at) => {
    const [x, y] = [(at % width) + 0.5, Math.floor(at / width) + 0.5];
    return { role: 'room', kind: 'rect', x, y, width: 1, height: 1, material: materialOf(value) };
  });
  return projectOf([{ name, width, height, tileSize, tileset: 'rules', shapes: fills }], {
    name,
    style: 'tiles',
    materials: [{ value: 0 }, ...values].map(({ value }) => ({
      name: materialOf(value),
      behaviour: 'ground',
      color: '#808080',
    })),
    tilesets: [{ id: 'rules', name: 'Rules', standIns: false, layers }],
    sheets: [...sheets.values()],
    pictures: [...pictures.values()],
  });
}
