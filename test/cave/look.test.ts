import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bakeCave, parseProject } from '../../src/core/index.ts';
import { renderLook } from '../../src/core/scene/looks/render-look.ts';
import { PALETTES } from '../../src/core/scene/tiling/palettes.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';

const project = parseProject(readFileSync(new URL('../../resources/examples/grotto.karst', import.meta.url), 'utf8'));
const [level] = project.levels;
const cave = new Cave(level);
const whole = (scale) => ({ scale, left: 0, top: 0, width: level.width * scale, height: level.height * scale });
const SCALES = [1, 2, 4, 6, 12];

test.for(['stone', 'ink'])('pictures of parts of a level fit together in the %s look', (look) => {
  const options = { look, tileset: 'moss', grid: true };
  for (const scale of SCALES) {
    const all = renderLook(cave, whole(scale), options);
    const area = { scale, left: 21 * scale + 1, top: 17 * scale + 1, width: 19 * scale, height: 18 * scale };
    const { data } = renderLook(cave, area, options);
    const inWhole = (at) =>
      ((area.top + Math.floor(at / 4 / area.width)) * all.width + area.left) * 4 + (at % (4 * area.width));
    expect(
      data.filter((byte, at) => Math.abs(byte - all.data[inWhole(at)]) > 12),
      `at ${scale}`,
    ).toHaveLength(0);
  }
});

test('open ground is lighter than deep rock at every scale, in each palette', () => {
  const { tiles, width } = bakeCave(project, level.id);
  const deepIn = (kind) =>
    [...tiles.keys()].filter((tile) =>
      [-3, 0, 3].every((x) => [-3, 0, 3].every((y) => tiles[tile + y * width + x] === kind)),
    );
  const floors = new Set();
  for (const [index, scale] of SCALES.entries()) {
    const { data } = renderLook(cave, whole(scale), { look: 'stone', tileset: PALETTES[index].id, grid: false });
    const greensIn = (kind) =>
      deepIn(kind)
        .map((tile) => data[(Math.floor(tile / width) * scale * width + (tile % width)) * scale * 4 + 1])
        .sort((a, b) => a - b);
    const [rock, open] = [greensIn(1), greensIn(0)].map((greens) => greens[greens.length >> 1]);
    expect(open - rock).toBeGreaterThan(100);
    floors.add(open);
  }
  expect(floors.size).toBe(SCALES.length);
});
