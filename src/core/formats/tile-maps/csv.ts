import type { MapMarker, TileLayer, TileMap } from '../../generators/kit/tile-map.ts';
import { textFile, type ExportFile } from '../exporter/file.ts';
import type { TileMapWriter } from '../exporter/format.ts';
import { numberRows } from '../exporter/number-rows.ts';
import { kindsByCell } from './sheet-files.ts';

/** Quoted, and led by an apostrophe where a spreadsheet would take it for a formula. */
function csvText(text: string): string {
  return `"${text.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
}

function markerRow({ id, type, name, x, y, width, height, fields }: MapMarker): string {
  const values = JSON.stringify(Object.fromEntries(fields.map((field) => [field.name, field.value])));
  return `${[...[id, type, name].map(csvText), x, y, width, height, csvText(values)].join(',')}\n`;
}

function* layerTable(map: TileMap, layer: TileLayer): Generator<string | Uint8Array> {
  const kinds = kindsByCell(map.sheet);
  yield* numberRows(
    layer.cells().map((cell) => kinds[cell]!),
    map.width,
    'table',
  );
  yield '\n';
}

function mapFiles(map: TileMap): ExportFile[] {
  const { id, stem, layers, markers } = map;
  const number = (index: number): string => String(index + 1).padStart(String(layers.length).length, '0');
  const files = layers.map((layer, index) =>
    textFile(
      layers.length === 1 ? `${stem}.csv` : `${stem}.layer-${number(index)}.csv`,
      () => layerTable(map, layer),
      id,
    ),
  );
  if (markers.length === 0) return files;
  return [
    ...files,
    textFile(`${stem}.markers.csv`, () => ['id,type,name,x,y,width,height,fields\n', ...markers.map(markerRow)], id),
  ];
}

/** A table of tile kinds for each layer, and a table of markers where there are any. */
export const writeCsv: TileMapWriter = (maps) => maps.flatMap(mapFiles);
