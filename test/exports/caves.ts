import { globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterAll } from 'vitest';
import { fileStems } from '../../src/core/formats/exporter/names.ts';
import { builtLevel } from '../../src/core/generators/placing/built-level.ts';
import { parseProject, planExport, writeExport } from '../../src/core/index.ts';
import { folderAt } from '../../src/host/node/folder.ts';

const rect = (role, x, y, width, height, more) => ({ role, kind: 'rect', x, y, width, height, ...more });
const disc = (role, x, y, size, more) => ({ role, kind: 'ellipse', x, y, width: size, height: size, ...more });
const path = (role, width, ...points) => ({ role, kind: 'path', width, points });

export function projectOf(levels, more = {}) {
  let ids = 0;
  const withId = (object) => ({ id: `id${ids++}`, ...object });
  const whole = levels.map(({ shapes = [], markers = [], ...level }) =>
    withId({
      width: 24,
      height: 18,
      layers: [withId({ shapes: shapes.map(withId) })],
      markers: markers.map(withId),
      ...level,
    }),
  );
  return parseProject(JSON.stringify({ format: 'karst', version: 2, name: 'Awkward', levels: whole, ...more }));
}

/** Text that would break out of XML, CSV or a Godot scene if it were not kept as text. */
export const NASTY = '=1+1, "a" <b/>&amp; ]]> \\n\\ \n[node name="X"]\t洞🦇';

const start = (x, y) => ({ type: 'start', x, y });

export const AWKWARD = projectOf([
  { name: 'Ring', shapes: [disc('room', 12, 9, 16), disc('wall', 12, 9, 11)], markers: [start(5, 9)] },
  {
    name: 'Pillar',
    tileSize: 8,
    tileset: 'ice',
    shapes: [rect('room', 12, 9, 20, 14), rect('wall', 8.5, 6.5, 1, 1)],
    markers: [start(5, 9)],
  },
  {
    name: 'Room in a pillar',
    shapes: [
      rect('room', 12, 9, 22, 16),
      disc('wall', 12, 9, 12, { roughness: 1 }),
      disc('room', 12, 9, 5, { roughness: 1 }),
    ],
    markers: [start(12, 9)],
  },
  {
    name: 'Tunnel',
    shapes: [
      rect('room', 4, 9, 4, 6),
      rect('room', 20, 9, 4, 6),
      path('passage', 1, [4, 8.5], [20, 8.5]),
      path('passage', 1, [4, 11], [10, 16]),
    ],
    markers: [start(4, 8.5)],
  },
  {
    name: 'Corner',
    shapes: [rect('room', 12, 12, 8, 8), rect('room', 19, 17, 6, 2), rect('room', 5, 5, 6, 6)],
    markers: [start(5, 5)],
  },
  { id: 'empty', name: 'Empty', markers: [start(5, 5)] },
  { name: 'All open', shapes: [rect('room', 12, 9, 40, 40)], markers: [start(5, 5)] },
  {
    name: 'Lopsided 洞',
    width: 37,
    height: 21,
    shapes: [
      rect('room', 11, 8, 20, 7, { rotation: 25, roughness: 0.6 }),
      disc('room', 34, 19, 14, { roughness: 0.8 }),
      path('wall', 1, [8, 2], [13, 15]),
    ],
    markers: [
      { ...start(6.25, 5.5), name: 'Hero' },
      {
        id: 'key',
        type: 'key',
        name: NASTY,
        x: 33,
        y: 18,
        fields: { text: NASTY, 'hit points': 7, weight: -0.25, lit: true },
      },
      { type: 'door', name: 'Hero', x: 16, y: 10, width: 2, height: 3, fields: { key: 'key' } },
      { type: 'exit', x: 31, y: 17, fields: { level: 'empty' } },
    ],
  },
]);

/** Where a player 12 pixels wide stops, walking right from the start of "Tunnel": through it, at the far room's wall. */
export const TUNNEL_END = [22 * 16 - 6, 8.5 * 16];

export const PROJECTS = {
  awkward: AWKWARD,
  ...Object.fromEntries(
    globSync('resources/examples/*.karst').map((file) => [
      basename(file, '.karst'),
      parseProject(readFileSync(file, 'utf8')),
    ]),
  ),
};

/** Every level of the awkward caves and of the examples. */
export const CAVES = Object.entries(PROJECTS).flatMap(([set, project]) => {
  const stems = fileStems(project.levels.map(({ name }) => name));
  return project.levels.map((level, index) => ({
    set,
    project,
    stored: level,
    level: builtLevel(project, level),
    stem: stems[index],
  }));
});

/** A folder that lasts for all the tests of a file. */
export function sharedFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'karst exports '));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function exportTo(folder, project, options) {
  const plan = await planExport(project, options);
  return { ...(await writeExport(folderAt(folder), plan, options)), notes: plan.notes };
}

/** Exports every project into `<folder>/<set>`. */
export async function exportAll(folder, options): Promise<void> {
  for (const [set, project] of Object.entries(PROJECTS)) await exportTo(join(folder, set), project, options);
}

/** Writes a damaged copy of a text file beside it, to show that a check can fail. */
export function breakCopy(file: string, name: string, from: string | RegExp, to: string): string {
  const text = readFileSync(file, 'utf8');
  const broken = text.replace(from, to);
  if (broken === text) throw new Error(`${file} has no ${from}.`);
  writeFileSync(join(file, '..', name), broken);
  return join(file, '..', name);
}
