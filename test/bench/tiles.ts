import { paintCells } from '../../src/core/editing/tiles/hand-tiles.ts';
import { bakeTiles } from '../../src/core/generators/placing/bake.ts';
import { createLevel } from '../../src/core/project/create.ts';
import { RuleEngine } from '../../src/core/scene/rules/engine.ts';
import { BLOB_MASKS } from '../../src/core/scene/tiling/blob.ts';
import { changedHandCells, handLayers } from '../../src/core/scene/tiling/hand-tiles.ts';
import { createRule, neighbourTests } from '../../src/core/scene/tiling/terrain-rules.ts';
import { wholeLevel } from '../../src/core/terrain/grid/chunks.ts';
import { Mirror, Sender } from '../../src/studio/workers/mirror.ts';
import { MATERIALS, naiveTiler, SHEET } from '../tiles/naive.ts';
import { scatteredLevel } from './levels.ts';
import { FRAME_MS, heading, median, ms, percentile, row, timesOf } from './measure.ts';

/** Six rules of decoration by chance, over the 47 walls and the 47 floors, each with variants. */
function hundredRules() {
  const choices = [0, 1, 2].map((column) => ({ tiles: [[column, 1]], weight: 1 }));
  const [rock, open] = [{ is: ['rock'] }, { not: ['rock'] }];
  const decoration = [0, 1, 2, 3, 4, 5].map((kind) => ({
    pattern: [
      { at: [0, 0], ...open },
      { at: [kind % 2, kind % 2 ? 0 : 1], ...rock },
      { at: [0, -1 - (kind >> 1)], ...open },
    ],
    chance: 0.3,
    flipX: true,
    stops: false,
  }));
  const blobs = [
    [rock, open],
    [open, rock],
  ].flatMap((tests) =>
    BLOB_MASKS.map((mask) => ({ pattern: [{ at: [0, 0], ...tests[0] }, ...neighbourTests(mask, tests)] })),
  );
  return [...decoration, ...blobs].map((rule, seed) =>
    createRule({ id: `${seed}`, sheet: 'sheet', outside: 'rock', seed, choices, ...rule }),
  );
}

/** What the window and the picture's worker each do to the list at one move of a stroke. */
async function benchStroke() {
  const faces = [{ sheet: 'sheet', tile: [0, 0] }];
  const cells = Array.from({ length: 100_000 }, (_, at) => ({ x: at % 400, y: Math.floor(at / 400), faces }));
  let level = paintCells(createLevel('Level', 400, 400), 'details', cells);
  const [sender, mirror] = [new Sender(), new Mirror()];
  const send = () => sender.parcelsTo(level).forEach((parcel) => mirror.take(parcel));
  send();
  const times = await timesOf(100, (move) => {
    const before = mirror.value;
    level = paintCells(level, 'details', [{ x: move, y: 2 * move, faces }]);
    handLayers(level.handTiles);
    send();
    changedHandCells(before.handTiles, mirror.value.handTiles);
    handLayers(mirror.value.handTiles);
  });
  const time = percentile(times, 0.95);
  row('A move of the Tile tool, 100,000 hand tiles, p95', ms(time), 'one frame', time / FRAME_MS, { most: 1 });
}

export async function benchTiles() {
  heading('Tiles from rules, beside trying each rule at each cell');
  const { width, height, tiles: values } = bakeTiles(scatteredLevel({ side: 1024, count: 9600 }));
  const ground = { width, height, values, valuesIn: () => values };
  const rules = hundredRules();
  let [ours, theirs] = [];
  const ourTimes = await timesOf(7, () => {
    const engine = new RuleEngine(
      rules.map((rule) => ({ rule, group: 'g', sheet: SHEET })),
      { materials: MATERIALS },
    );
    ours = engine.stacksIn(ground, wholeLevel(ground));
  });
  const theirTimes = await timesOf(3, () => {
    const tileCell = naiveTiler(rules, ground);
    theirs = 0;
    const count = () => theirs++;
    for (let at = 0; at < values.length; at++) tileCell(at % width, Math.floor(at / width), count);
  });
  if (ours.cells.reduce((sum, index) => sum + ours.stacks[index].length, 0) !== theirs)
    throw new Error('The tiles differ.');
  const [time, baseline] = [median(ourTimes), median(theirTimes)];
  row('100 rules, 1024x1024', ms(time), ms(baseline), baseline / time, { least: 10 });
  await benchStroke();
}
