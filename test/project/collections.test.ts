// These go by the fixture that uses every key, so they cover each new collection without being told of it.
import { expect, test } from 'vitest';
import { copyLevel } from '../../src/core/editing/structure/levels.ts';
import { resizeLevel } from '../../src/core/editing/structure/resize.ts';
import { parseProject } from '../../src/core/index.ts';
import { isBlank, usedPictures, withContents } from '../../src/core/project/collections.ts';
import { containersIn, EVERYTHING } from './fixtures.ts';

const project = parseProject(EVERYTHING);
const placed = (level) =>
  containersIn({ ...level, world: undefined }).filter((each) => typeof each.x === 'number' || each.points);
const withoutContents = (level) => withContents(level, () => []);
const idsIn = (level) => containersIn(level).flatMap(({ id }) => id ?? []);

test.each(project.levels)('everything in $name shifts with its origin', (level) => {
  const resized = resizeLevel(level, { minX: -3, minY: -5, maxX: level.width, maxY: level.height });
  const spots = (within) => placed(within).map(({ x, y, points }) => (x === undefined ? points[0] : [x, y]));
  expect(spots(level)).not.toEqual([]);
  expect(spots(resized)).toEqual(spots(level).map(([x, y]) => [expect.closeTo(x + 3), expect.closeTo(y + 5)]));
});

test.each(project.levels)('a copy of $name has as many ids, all new', (level) => {
  const ids = [...idsIn(level), ...idsIn(copyLevel(project, level))];
  expect(new Set(ids).size).toBe(2 * idsIn(level).length);
});

test.each(project.levels)('$name is blank only without all that is placed in it', (level) => {
  expect([isBlank(level), isBlank(withoutContents(level))]).toEqual([false, true]);
  expect(placed(withoutContents(level))).toEqual([]);
});

test('every picture that something names is in use', () => {
  const named = containersIn(project).flatMap(({ picture }) => picture ?? []);
  expect(usedPictures(project)).toEqual(new Set(named));
});
