import { InputError } from '../../base/errors.ts';
import { freshItems } from '../../base/list-diff.ts';
import { withContents } from '../../project/collections.ts';
import { checkCopies, storedCounts } from '../../project/counts.ts';
import { changeLevelsAndPrefabs, levelsAndPrefabs } from '../../project/prefabs.ts';
import { COUNTED, LIMITS } from '../../project/schema/limits.ts';
import type { Marker } from '../../project/schema/marker.ts';
import { projectSchema, type Level, type Project } from '../../project/schema/project.ts';

/** Generous sizes in the file, so that the estimate is never under the truth for what Karst itself writes. */
const BYTES = { shape: 260, point: 34, prop: 300, handTile: 200, character: 3, listEntry: 8 };

const markerSizes = new WeakMap<Marker, number>();

/** A marker holds the user's text, which may be of any length. */
function markerBytes(marker: Marker): number {
  return markerSizes.getOrInsertComputed(marker, () => JSON.stringify(marker).length * BYTES.character);
}

function measureProject(project: Project): Record<(typeof COUNTED)[number][0] | 'fileBytes', number> {
  const levels = levelsAndPrefabs(project);
  const { shapes, points, handTiles, props } = storedCounts(levels);
  let fileBytes = 0;
  for (const level of levels) for (const marker of level.markers) fileBytes += markerBytes(marker);
  for (const picture of project.pictures) fileBytes += picture.data.length;
  fileBytes += shapes * BYTES.shape + points * BYTES.point + handTiles * BYTES.handTile + props * BYTES.prop;
  return { shapes, points, handTiles, props, fileBytes };
}

function withoutOldObjects(level: Level, before: Level | undefined): Level {
  return withContents(level, (items, collection, place) => {
    const oldLists = before ? collection.lists(before) : [];
    // A layer that has only changed places keeps its list.
    return oldLists.includes(items) ? [] : freshItems(oldLists[place] ?? [], items);
  });
}

/**
 * Throws unless `after` can be saved and opened again. `before` is trusted, so the cost follows what changed.
 * Gives about how many bytes it takes to keep both instead of one.
 */
export function checkEdit(before: Project, after: Project): number {
  const [was, now] = [measureProject(before), measureProject(after)];
  for (const [measure, noun] of COUNTED) {
    if (now[measure] > LIMITS[measure]) {
      throw new InputError(`A project holds at most ${LIMITS[measure].toLocaleString('en')} ${noun}.`);
    }
  }
  if (now.fileBytes > Math.max(LIMITS.fileBytes, was.fileBytes)) {
    throw new InputError(`A project's file holds at most ${LIMITS.fileBytes / 2 ** 20} MB.`);
  }
  checkCopies(after);
  const oldLevels = new Map(levelsAndPrefabs(before).map((level) => [level.id, level]));
  const fresh = changeLevelsAndPrefabs(after, (level) => withoutOldObjects(level, oldLevels.get(level.id)));
  const added = { ...fresh, pictures: freshItems(before.pictures, after.pictures) };
  const issue = projectSchema.safeParse(added).error?.issues[0];
  if (issue) {
    const name = issue.path.findLast((step) => typeof step === 'string');
    throw new InputError(`The project could not be opened again with that ${name ?? 'value'}. ${issue.message}.`);
  }
  return measureProject(added).fileBytes + (now.shapes + now.handTiles + now.props) * BYTES.listEntry;
}
