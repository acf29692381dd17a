import * as fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { InputError, parseProject, writeProject } from '../../src/core/index.ts';
import { decodeProject } from '../../src/core/project/file/decode.ts';
import { containersIn, EVERYTHING, MINIMAL } from './fixtures.ts';

const changed = (from, to) => MINIMAL.replace(from, to);
const SHAPES = 'levels[0].layers[0].shapes';

test.each([
  ['', 'It is empty.'],
  ['\0\0\0\0', 'It is empty.'],
  ['Dear diary', 'It is not a Karst project, which is JSON text that starts with {.'],
  ['{ "type": "map" }', 'It is not a Karst project: it has no "format": "karst".'],
  ['null', 'It is not a Karst project'],
  ['version https://git-lfs', 'It is a Git LFS pointer.'],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'It is not UTF-8 text'],
  [Buffer.from(MINIMAL, 'utf16le'), 'It is UTF-16 text. Save it as UTF-8.'],
  [changed('"version": 1', '"version": 3'), 'It is from a newer Karst, with format version 3'],
  [changed('"version": 1', '"version": "1"'), 'Line 3, column 14 (version): This must be 2, not "1".'],
  [changed('"Demo",', '"Demo"'), 'Line 5, column 3: A comma is missing before this.'],
  [changed('"Demo",', '"Demo", // mine'), 'Line 4, column 19: JSON has no comments.'],
  [changed('"Demo"', "'Demo'"), `Line 4, column 11: "'Demo'" is not JSON`],
  [changed('25]] }', '25]] },'), 'Line 12, column 5: A value should be here.'],
  [changed('"Demo",', '"Demo", "name": "Twin",'), 'Line 4, column 19: The key "name" is here twice.'],
  [changed('"lives": 3', '"lives": 1e999'), 'This number is too large.'],
  [changed('"lives": 3', `"lives": ${'['.repeat(50_000)}${']'.repeat(50_000)}`), 'It is nested over 100 deep.'],
  [changed('"width": 64', '"width": 4097'), '(levels[0].width): This must be at most 4,096, not 4097.'],
  [changed('"width": 64', '"width": 6.5'), 'This must be a whole number, not 6.5.'],
  [changed('"x": 48', '"x": "48"'), `Line 9, column 58 (${SHAPES}[1].x): This must be a number, not "48".`],
  [changed('"x": 48, ', ''), `Line 9, column 7 (${SHAPES}[1].x): This is missing. It must be a number.`],
  [changed('"rect"', '"star"'), 'This must be "ellipse", "rect", "polygon", or "path", not "star".'],
  [changed('[32, 30]', '[32]'), `(${SHAPES}[2].points[1]`],
  [changed('[32, 30]', '[32, -1e12]'), 'This must be at least -1,000,000,000, not -1000000000000.'],
  [changed('"x": 48', '"x": null').replaceAll('\n', '\r\n'), 'Line 9, column 58'],
])('refusal %# names the file, the place and the cause', (contents, cause) => {
  const read = () => decodeProject('cave.karst', Buffer.from(contents));
  expect(read).toThrow(InputError);
  expect(read).toThrow(/^cave\.karst: /);
  expect(read).toThrow(cause);
});

test('a file that is cut short anywhere is called so', () => {
  for (let length = 1; length < MINIMAL.trimEnd().length; length++) {
    expect(() => parseProject(MINIMAL.slice(0, length)), `at ${length}`).toThrow('The file is cut short.');
  }
});

function expectRefusedOrKept(text) {
  let project;
  try {
    project = parseProject(text);
  } catch (error) {
    if (error instanceof InputError && /^(Line \d+, column \d+|It is ).{0,300}$/s.test(error.message)) return;
    throw error;
  }
  expect(JSON.stringify(parseProject(writeProject(project)))).toBe(JSON.stringify(project));
}

test('damaged text is refused in words, or is read as a project that can be saved and read again', async () => {
  const damage = fc.oneof(fc.constantFrom(...'{}[],:"\\-.e0\n'.split('')), fc.string({ unit: 'binary', maxLength: 3 }));
  const property = fc.property(fc.noBias(fc.nat(MINIMAL.length)), fc.nat(8), damage, (at, cut, added) => {
    expectRefusedOrKept(MINIMAL.slice(0, at) + added + MINIMAL.slice(at + cut));
  });
  await fc.assert(property, { seed: 2, numRuns: 1500 });
});

test('so is a project with any one value replaced or left out', async () => {
  const values = fc.oneof(fc.constant(undefined), fc.double(), fc.jsonValue({ maxDepth: 2 }));
  const property = fc.property(fc.noBias(fc.nat()), values, (pick, value) => {
    const file = JSON.parse(EVERYTHING);
    const places = containersIn(file).flatMap((owner) => Object.keys(owner).map((key) => [owner, key]));
    const [owner, key] = places[pick % places.length];
    owner[key] = value;
    expectRefusedOrKept(JSON.stringify(file));
  });
  await fc.assert(property, { seed: 3, numRuns: 400 });
});

test('files past the limits are refused within a heap of 300 MB', () => {
  const script = `
    import { parseProject } from './parse.ts';
    const many = (text, count) => (text + ',').repeat(count - 1) + text;
    const path = (points) => '{"id":"s","role":"wall","kind":"path","width":1,"points":[' + points + ']}';
    const lists = [
      () => many('{}', 200_001),
      () => path(many('[0,0]', 2_000_001)),
      () => many('[]', 20_000_000),
      () => path(many('[1e12,1e12]', 500_000)),
    ];
    for (const shapes of lists) {
      const level = '{"id":"l","width":9,"height":9,"layers":[{"id":"a","shapes":[' + shapes() + ']}]}';
      try { parseProject('{"format":"karst","version":1,"levels":[' + level + ']}'); } catch (error) { console.log(error.message); }
    }`;
  const options = { cwd: join(import.meta.dirname, '../../src/core/project/file'), encoding: 'utf8' } as const;
  const output = execFileSync(
    process.execPath,
    ['--max-old-space-size=300', '--input-type=module', '-e', script],
    options,
  );
  expect(output.trim().split('\n')).toEqual([
    'It has 200,001 shapes, and the limit for a project is 200,000.',
    'It has 2,000,001 points, and the limit for a project is 2,000,000.',
    'It holds too many values. The limits for a project are 200,000 shapes and 2,000,000 points.',
    expect.stringContaining('points[0][0]): This must be at most 1,000,000,000'),
  ]);
});
