import { layersOf, type GridLayer, type SceneMarker, plainValues } from '../../scene/layers/scene.ts';
import { labelMarker, lightMarker, propMarker } from '../exporter/dressing-markers.ts';
import { backdropsOf, lightsOf, propsOf } from '../exporter/dressing.ts';
import { textFile, type ExportFile, type Note } from '../exporter/file.ts';
import type { ExportedScene, SceneWriter } from '../exporter/format.ts';
import { fieldsWithLine } from '../exporter/identity.ts';
import { numberRows } from '../exporter/number-rows.ts';

/** Quoted, and led by an apostrophe where a spreadsheet would take it for a formula. */
function csvText(text: string): string {
  return `"${text.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'").replaceAll('"', '""')}"`;
}

function markerRow(marker: SceneMarker): string {
  const { id, type, name, x, y, width, height } = marker;
  const values = JSON.stringify(plainValues(fieldsWithLine(marker)));
  return `${[...[id, type, name].map(csvText), x, y, width, height, csvText(values)].join(',')}\n`;
}

function gridFile({ id, width }: ExportedScene, layer: GridLayer, name: string): ExportFile {
  return textFile(name, () => [...numberRows(layer.cells(), width, 'table'), '\n'], id);
}

/** The cells' materials, and what each number means. */
function materialFiles(scene: ExportedScene, layer: GridLayer): ExportFile[] {
  const rows = layer.kinds.map(
    ({ name, behaviour, color, needs = '' }, value) =>
      `${[value, csvText(name), behaviour, color, csvText(needs)].join(',')}\n`,
  );
  return [
    gridFile(scene, layer, `${scene.stem}.cells.csv`),
    textFile(`${scene.stem}.materials.csv`, () => ['number,name,behaviour,color,needs\n', ...rows], scene.id),
  ];
}

function dressingMarkers(scene: ExportedScene, note: Note): SceneMarker[] {
  const { name, lighting, background, labels = [] } = scene;
  if (lighting) note(`CSV has no place for the ambient light of “${name}”.`);
  if (background || backdropsOf(scene).length > 0)
    note(`CSV holds no pictures, so the backdrops of “${name}” are left out.`);
  return [...propsOf(scene).map(propMarker), ...lightsOf(scene).map(lightMarker), ...labels.map(labelMarker)];
}

function sceneFiles(scene: ExportedScene, note: Note): ExportFile[] {
  const { id, stem, markers } = scene;
  const { layers = [], data = [] } = Object.groupBy(layersOf(scene, 'grid'), ({ dataOnly }) =>
    dataOnly ? 'data' : 'layers',
  );
  const number = (index: number): string => String(index + 1).padStart(String(layers.length).length, '0');
  const files = layers.map((layer, index) =>
    gridFile(scene, layer, layers.length === 1 ? `${stem}.csv` : `${stem}.layer-${number(index)}.csv`),
  );
  if (scene.fields?.length) note(`CSV has no place for the fields of “${scene.name}” itself.`);
  files.push(...data.flatMap((layer) => materialFiles(scene, layer)));
  for (const [ending, rows] of Object.entries({ markers, dressing: dressingMarkers(scene, note) })) {
    const text = (): string[] => ['id,type,name,x,y,width,height,fields\n', ...rows.map(markerRow)];
    if (rows.length > 0) files.push(textFile(`${stem}.${ending}.csv`, text, id));
  }
  return files;
}

/** A table for each grid layer, and a table of markers and of dressing where there are any. */
export const writeCsv: SceneWriter = (scenes, { note }) => scenes.flatMap((scene) => sceneFiles(scene, note));
