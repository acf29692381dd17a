import { expect, test } from 'vitest';
import { lossesBetween } from '../../src/core/editing/structure/losses.ts';
import { matchesIn, tileSeenAt } from '../../src/core/editing/tiles/rule-traces.ts';
import {
  addRule,
  changeGroup,
  duplicatePart,
  movePart,
  newRule,
  partsAt,
  removePart,
  renameSet,
  unfoldTerrain,
} from '../../src/core/editing/tiles/rules.ts';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { writeProject } from '../../src/core/project/file/write.ts';
import { terrainSchema } from '../../src/core/project/schema/tileset.ts';
import { wholeLevel } from '../../src/core/terrain/grid/chunks.ts';
import { studioPicture, workshop } from './workshop.ts';

const GROUND = { tileset: 'rules', layer: 'Ground', group: 'Ground' };
const ruled = (project) => project.levels[1];
const pictureOf = (project) => Buffer.from(studioPicture(project, ruled(project)).data);
/** The room is 20 cells wide, and its floor is row 15. */
const LEDGE = {
  ...newRule('Walls'),
  pattern: [
    { at: [0, 0], is: ['#solid'] },
    { at: [0, -1], not: ['rock'] },
  ],
  choices: [{ tiles: [[3, 2]], weight: 1 }],
};

test.each(['blob', 'quarters', 'sides', 'corners'])('a %s terrain turned into rules draws the same', (mode) => {
  const tiles = [255, 124, 199, 31, 241, 112].map((mask, at) => ({ tile: [at % 4, at >> 2], mask }));
  const terrain = terrainSchema.parse({ material: 'rock', sheet: 'Walls', mode, tiles });
  const project = changeGroup(workshop(), GROUND, (group) => ({ ...group, rules: undefined, terrain }));
  const unfolded = parseProject(writeProject(unfoldTerrain(project, GROUND)));
  expect(partsAt(unfolded, GROUND).group.terrain).toBeUndefined();
  expect(pictureOf(unfolded).equals(pictureOf(project))).toBe(true);
});

test('a rule is lit where it places a tile, and marked where one above it stops it', () => {
  const [project, path] = addRule(workshop(), GROUND, LEDGE);
  const matches = (from, at) => matchesIn(from, ruled(from), at, wholeLevel(ruled(from)));
  const ledge = Array.from({ length: 20 }, (_, at) => [2 + at, 16]);
  expect(matches(project, path)).toEqual({ placed: ledge, passedOver: [] });
  const [twice, copy] = duplicatePart(project, path);
  expect(matches(twice, path)).toEqual({ placed: [], passedOver: ledge });
  expect(matches(movePart(twice, copy, 1), path).placed).toEqual(ledge);
});

test('pointing finds the tile that is seen, through the clear pixels of those over it', () => {
  const project = workshop();
  const [level] = project.levels;
  // The tile in this cell is clear at its top right.
  expect(tileSeenAt(project, level, [2.1, 2.9]).tile.by).toEqual({ hand: 'hand0' });
  expect(tileSeenAt(project, level, [2.9, 2.1]).layer.id).toBe('cave');
});

test('deleting a layer tells of its hand tiles, and takes those of this tileset alone', () => {
  const project = workshop();
  const tile = { ...project.levels[0].handTiles[0], layer: 'Ground' };
  project.levels.forEach((level, at) => (level.handTiles = [{ ...tile, id: `tile${at}` }]));
  const after = removePart(project, { tileset: 'rules', layer: 'Ground' });
  expect(lossesBetween(project, after)).toEqual(['“Ground” has 1 hand tile in “Rules”, which will go too.']);
  expect(after.levels.map(({ handTiles }) => handTiles?.length)).toEqual([1, undefined]);
  expect(lossesBetween(project, removePart(project, { tileset: 'rules', layer: 'Mist' }))).toEqual([]);
});

test('rules follow a set that is renamed', () => {
  const [project] = addRule(workshop(), GROUND, { ...LEDGE, pattern: [{ at: [0, 0], is: ['#hard'] }] });
  const tileset = { ...project.tilesets[0], sets: [{ name: 'hard', materials: ['rock'] }] };
  const pictureWith = (each) => pictureOf({ ...project, tilesets: [each] });
  expect(pictureWith(renameSet(tileset, 'hard', 'stony')).equals(pictureWith(tileset))).toBe(true);
  expect(pictureOf(project).equals(pictureWith(tileset))).toBe(false);
  expect(() => renameSet(tileset, 'hard', 'solid')).toThrow('behaviour');
});
