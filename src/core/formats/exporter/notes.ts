import { withCopiesExpanded } from '../../generators/placing/copies.ts';
import { placedIn } from '../../generators/placing/placed.ts';
import { visibleShapes, shownAmong } from '../../project/layers.ts';
import { materialFaults } from '../../project/materials.ts';
import { counted } from '../../project/names.ts';
import { copiesIn, findPrefab, prefabsWithin } from '../../project/prefabs.ts';
import { dressingFaults } from '../../project/props.ts';
import type { Project } from '../../project/schema/project.ts';
import { setsFloor } from '../../terrain/heights/relief.ts';
import type { ExportedLevel, ExportFormat, ExportJob } from './format.ts';
import { fileStem } from './names.ts';

function* levelNotes(project: Project, { level, stored, stem }: ExportedLevel): Generator<string> {
  if (stem !== fileStem(level.name))
    yield `“${level.name}” would share a file with another level, so it is written as “${stem}”.`;
  else if (stem !== level.name) yield `“${level.name}” is not a safe file name, so it is written as “${stem}”.`;
  const hiddenMarkers = stored.markers.length - shownAmong(stored, stored.markers).length;
  if (hiddenMarkers > 0)
    yield `“${level.name}” has ${counted(hiddenMarkers, 'hidden marker')}, which exports leave out.`;
  for (const { name, hidden } of level.layers)
    if (hidden) yield `The hidden layer “${name}” of “${level.name}” is left out.`;
  const faults = [...materialFaults(project, level), ...dressingFaults(project, level)];
  for (const message of new Set(faults.map((fault) => fault.message))) yield `In “${level.name}”: ${message}`;
  const prefabIds = copiesIn(stored).map(({ prefab }) => prefab);
  if (
    [stored, ...prefabsWithin(project, prefabIds)].flatMap(copiesIn).some(({ prefab }) => !findPrefab(project, prefab))
  )
    yield `A prefab placed in “${level.name}” is no longer in the project, and is left out.`;
  if (placedIn(project, stored).length < (withCopiesExpanded(project, stored).placements?.length ?? 0))
    yield `A city or tower placed in “${level.name}” is no longer in the project, and is left out.`;
}

/** What any export of these levels leaves out or changes. Each format adds notes of its own. */
export function* commonNotes(project: Project, levels: ExportedLevel[], format: ExportFormat): Generator<string> {
  for (const exported of levels) yield* levelNotes(project, exported);
  for (const { name, picture } of project.materials ?? []) {
    if (picture !== undefined && !levels[0]?.pictureOf?.(picture))
      yield `The picture of the material “${name}” is missing, too large or not a PNG, so Stone and Ink draw it in magenta stripes.`;
  }
  const [dressed] = levels.filter(({ props }) => props);
  for (const { name } of (dressed && project.sprites) ?? []) {
    if (dressed!.props!.artOf(name, 'stone', dressed!.level).marks)
      yield `The picture of the sprite “${name}” is missing or damaged, so a magenta box stands in for it.`;
  }
  if (format.showsHeights) return;
  const names = levels.flatMap(({ level }) => (visibleShapes(level).some(setsFloor) ? `“${level.name}”` : []));
  if (names.length > 0)
    yield `${format.name} is flat, so the floor heights of ${names.join(', ')} are left out. The glTF model and Heightmaps formats hold them.`;
}

/** For a level that is written as tiles. */
export function noteTiledPlacements({ project, note }: ExportJob, { stored }: ExportedLevel): void {
  if (placedIn(project, stored).length > 0)
    note(
      `As tiles, the cities and towers in “${stored.name}” are plain rock. The smooth style, and pictures in stone or ink, hold their colours and windows.`,
    );
}
