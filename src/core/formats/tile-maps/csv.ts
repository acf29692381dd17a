import { layersOf, type SceneMarker } from '../../scene/layers/scene.ts';
import { textFile, type ExportFile } from '../exporter/file.ts';
import type { ExportedScene, SceneWriter } from '../exporter/format.ts';
import { numberRows } from '../exporter/number-rows.ts';

/** Quoted, and led by an apostrophe where a spreadsheet would take it for a formula. */
function csvText(text: string): string {
  return `"${text.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
}

function markerRow({ id, type, name, x, y, width, height, fields }: SceneMarker): string {
  const values = JSON.stringify(Object.fromEntries(fields.map((field) => [field.name, field.value])));
  return `${[...[id, type, name].map(csvText), x, y, width, height, csvText(values)].join(',')}\n`;
}

function sceneFiles(scene: ExportedScene): ExportFile[] {
  const { id, stem, width, markers } = scene;
  const layers = layersOf(scene, 'grid');
  const number = (index: number): string => String(index + 1).padStart(String(layers.length).length, '0');
  const files = layers.map((layer, index) =>
    textFile(
      layers.length === 1 ? `${stem}.csv` : `${stem}.layer-${number(index)}.csv`,
      () => [...numberRows(layer.cells(), width, 'table'), '\n'],
      id,
    ),
  );
  if (markers.length === 0) return files;
  return [
    ...files,
    textFile(`${stem}.markers.csv`, () => ['id,type,name,x,y,width,height,fields\n', ...markers.map(markerRow)], id),
  ];
}

/** A table for each grid layer, and a table of markers where there are any. */
export const writeCsv: SceneWriter = (scenes) => scenes.flatMap(sceneFiles);
