import { copyLayer } from '../../../core/editing/structure/layers.ts';
import { copyLevel, isUntouched } from '../../../core/editing/structure/levels.ts';
import type { Generator, Recipe } from '../../../core/generators/kit/generator.ts';
import { freeName } from '../../../core/project/names.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { edit, editLevel } from '../../state/history.ts';
import { openLevel } from '../../state/selection.ts';
import { currentLevel, studio } from '../../state/store.ts';
import { runOnce } from '../../workers/job-worker.ts';
import { addLevel } from '../levels/actions.ts';
import { startPreviewWorker } from './picture-queue.ts';
import { shrinkPreview } from './Preview.tsx';

export type Destination = 'level' | 'layer';

/**
 * The layer goes under the others, so it paints over nothing that was drawn, and drawing goes on in the layer that was
 * in use. A level keeps its own start and exit.
 */
function addAsLayer(label: string, cave: Level): void {
  const layer = copyLayer(cave.layers[0]!);
  const { markers } = copyLevel(studio().project, cave);
  const change = (level: Level): Level => {
    const missing = markers.filter(
      ({ type }) => (type !== 'start' && type !== 'exit') || !level.markers.some((marker) => marker.type === type),
    );
    return {
      ...level,
      ambient: level.ambient ?? cave.ambient,
      layers: [{ ...layer, name: freeName(layer.name, level.layers) }, ...level.layers],
      markers: [...level.markers, ...missing],
    };
  };
  editLevel(label, change);
}

/** It takes the place of a new project's untouched level, which would otherwise be in every export. */
function addAsLevel(label: string, cave: Level): void {
  const { project } = studio();
  const open = currentLevel(studio());
  const level = { ...copyLevel(project, cave), tileSize: open.tileSize, tileset: open.tileset };
  if (project.levels.length > 1 || !isUntouched(open)) addLevel(label, level);
  else edit(label, (before) => ({ ...before, levels: [level] }), { levelId: level.id, layerId: undefined });
}

/** One undo step. A large cave takes seconds, so it is dug in a worker. */
export async function addGenerated(generator: Generator<Level>, recipe: Recipe, into: Destination): Promise<void> {
  const { opened, levelId } = studio();
  const cave = await runOnce(startPreviewWorker(), (jobs) => jobs.level(generator.id, recipe));
  const { project } = studio();
  if (studio().opened !== opened) return;
  shrinkPreview();
  const label = `Generate ${generator.id}`;
  if (into === 'layer' && project.levels.some(({ id }) => id === levelId)) {
    openLevel(levelId);
    addAsLayer(label, cave);
  } else {
    addAsLevel(label, cave);
  }
}
