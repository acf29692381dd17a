import { svgDocument } from '../base/svg.ts';
import { drawingToPicture, fillElements, type Drawing } from '../generators/kit/drawing.ts';
import type { ModelGenerator } from '../generators/kit/model.ts';
import { textFile, type ExportFile, pngFile } from './exporter/file.ts';
import { jsonText } from './exporter/json-text.ts';
import { fileStem } from './exporter/names.ts';
import type { Delivery } from './folder/folder.ts';
import { exportFormat } from './formats.ts';

function drawingToSvg(title: string, { width, height, pixelArt, fills }: Drawing): string {
  const rendering = pixelArt ? 'crispEdges' : undefined;
  return svgDocument(
    title,
    { width, height, viewBox: `0 0 ${width} ${height}`, 'shape-rendering': rendering },
    fillElements(fills),
  );
}

export interface ModelExport {
  name: string;
  /** One of MODEL_FORMATS. */
  format: string;
  /** For a PNG, a whole number of pixels for each of the drawing's. */
  scale?: number;
}

/** The files of a city or tower. It touches no disk. */
export async function exportModel<Model>(
  generator: ModelGenerator<Model>,
  model: Model,
  { name, format, scale = 1 }: ModelExport,
): Promise<Omit<Delivery, 'files'> & { files: ExportFile[]; notes: string[] }> {
  const stem = fileStem(name);
  const notes: string[] = [];
  const filesOf = async (): Promise<ExportFile[]> => {
    if (format === 'json') return [textFile(`${stem}.json`, () => jsonText(model))];
    if (format === 'svg') return [textFile(`${stem}.svg`, () => [drawingToSvg(name, generator.draw(model))])];
    if (format === 'png') return [pngFile(`${stem}.png`, drawingToPicture(generator.draw(model), scale))];
    if (format === 'glb') {
      const { modelGlb } = await import('./3d/glb-nodes.ts');
      return [modelGlb(stem, name, () => generator.solid(model))];
    }
    const write = await exportFormat(format).loadSceneWriter!();
    const { modelScene } = await import('../scene/models/model-scene.ts');
    const scene = { ...modelScene(generator, model, stem), id: `${generator.id}:${stem}`, name, stem };
    return write([scene], { title: name, note: (sentence) => notes.push(sentence) });
  };
  return { format, source: `${generator.id}:${stem}`, files: await filesOf(), notes };
}
