import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { EXPORT_FORMATS, exportProject, planExport, writeExport } from '../../src/core/index.ts';
import { folderAt } from '../../src/host/node/folder.ts';
import { scratchFolder } from '../support/scratch.ts';
import { AWKWARD, CAVES, exportTo, NASTY, projectOf } from './caves.ts';

const room = (x) => [{ role: 'room', kind: 'rect', x, y: 3, width: 2, height: 2 }];
const small = (name, more) => ({ name, width: 6, height: 6, tileSize: 2, shapes: room(3), ...more });
const contents = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
const textOf = async (project, options, index = 0) =>
  new TextDecoder().decode((await exportProject(project, options)).files[index].bytes);

test('whatever levels are called, each gets files of its own that any system takes', async () => {
  const names = [
    '../../up',
    '/etc/x',
    'C:\\x',
    '..',
    '',
    ' ',
    'CON',
    'nul.txt',
    'cave',
    'Cave',
    'cave 2',
    'cave.',
    'é',
    'e\u0301',
    'ß',
    'SS',
    '.karst-export',
    'cave.picture',
    'cave.markers',
    'cave.floor',
    'limestone-2.tiles',
    '洞'.repeat(200),
    `${'洞'.repeat(200)}!`,
    'a\0\n\u202e\ud800',
    NASTY,
  ];
  const project = projectOf(
    names.map((name) => small(name, { markers: [{ type: 'start', x: 3, y: 3 }] })),
    { name: '../aux' },
  );
  const all = new Map();
  for (const { id, options } of EXPORT_FORMATS) {
    for (const style of options.includes('style') && id !== 'ldtk' ? ['tiles', 'smooth'] : ['tiles']) {
      const { files } = await planExport(project, { format: id, style });
      expect(new Set(files.map(({ name }) => name)).size).toBe(files.length);
      for (const { name, level } of files) {
        expect(name).not.toMatch(/[\p{Cc}\p{Cs}<>:"/\\|?*]|^[. ]|[. ]$|^(con|nul|aux)\./iu);
        expect(Buffer.byteLength(name)).toBeLessThan(160);
        const key = name.normalize('NFD').toUpperCase();
        expect(all.has(key) ? all.get(key) : level, name).toBe(level);
        all.set(key, level);
      }
    }
  }
  const outer = scratchFolder();
  const { written, notes } = await exportTo(join(outer, 'a', 'b'), project, { format: 'json' });
  expect(readdirSync(outer, { recursive: true })).toHaveLength(written.length + 3);
  expect(notes).toContain('“Cave” would share a file with another level, so it is written as “Cave 3”.');
  expect(notes).toContain('“../../up” is not a safe file name, so it is written as “_.._up”.');
  expect((await planExport(project, { format: 'json', level: 'Cave' })).files[0].name).toBe('Cave 3.json');
});

test("a file that is not Karst's, was changed, or is another project's stops the whole export, until forced", async () => {
  const folder = scratchFolder();
  const project = projectOf([small('A'), small('B'), small('C')]);
  const edited = projectOf(['A', 'B', 'C'].map((name) => small(name, { shapes: room(4) })));
  await exportTo(folder, project, { format: 'csv', level: 'A' });
  await exportTo(folder, projectOf([small('C', { id: 'theirs' })], { name: 'Other' }), { format: 'csv' });
  writeFileSync(join(folder, 'A.csv'), 'edited');
  writeFileSync(join(folder, 'B.csv'), 'mine');
  const before = contents(folder);

  await expect(exportTo(folder, edited, { format: 'csv' })).rejects.toMatchObject({
    conflicts: [
      { name: 'A.csv', reason: 'changed' },
      { name: 'B.csv', reason: 'foreign' },
      { name: 'C.csv', reason: 'taken' },
    ],
  });
  expect(contents(folder)).toEqual(before);
  expect((await exportTo(folder, edited, { format: 'csv', force: true })).written).toHaveLength(3);

  // Git's change of line ends is no edit.
  writeFileSync(join(folder, 'A.csv'), contents(folder)['A.csv'].replaceAll('\n', '\r\n'));
  expect((await exportTo(folder, project, { format: 'csv' })).written).toHaveLength(3);
  const { ino } = statSync(join(folder, 'A.csv'));
  writeFileSync(join(folder, '.karst-export'), '<<<<<<< HEAD');
  expect((await exportTo(folder, project, { format: 'csv' })).unchanged).toHaveLength(3);
  expect(statSync(join(folder, 'A.csv')).ino).toBe(ino);

  project.levels[0].name = 'Renamed';
  expect((await exportTo(folder, project, { format: 'csv', level: 'Renamed' })).leftovers).toEqual(['A.csv']);
  expect(readdirSync(folder).sort()).toEqual(['.karst-export', 'A.csv', 'B.csv', 'C.csv', 'Renamed.csv']);
});

test.each(['csv', 'ldtk'])('a %s export replaces the files of its own project alone', async (format) => {
  const [first, second] = [small('A', { id: 'first' }), small('B', { id: 'second' })];
  const moved = { shapes: room(4) };
  const after = async (levels, name, earlierName = 'Mine') => {
    const folder = scratchFolder();
    await exportTo(folder, projectOf([first, second], { name: earlierName }), { format });
    return exportTo(folder, projectOf(levels, { name }), { format });
  };
  const stranger = [small('A', { id: 'other', ...moved })];
  await expect(after(stranger, 'Mine')).rejects.toThrow('was exported from another project, “Mine”');
  await expect(after(stranger, 'Untitled', 'Untitled')).rejects.toThrow('another project');
  expect((await after([second, { ...first, ...moved }], 'Mine')).written).toHaveLength(1);
  expect((await after([{ ...first, ...moved }, second], 'Mine', 'Untitled')).written).toHaveLength(1);
});

test('a copy under another name is another project, and a project that lost its first level is not', async () => {
  const folder = scratchFolder();
  const project = projectOf([small('A', { id: 'first' }), small('B', { id: 'second' })]);
  await exportTo(folder, project, { format: 'csv' });
  const namesake = projectOf([small('C', { id: 'other' })]);
  expect((await exportTo(folder, namesake, { format: 'csv' })).leftovers).toEqual([]);
  const edited = projectOf([small('B', { id: 'second', shapes: room(4) })]);
  await expect(exportTo(folder, { ...edited, name: 'Copy' }, { format: 'csv' })).rejects.toThrow('another project');
  expect(await exportTo(folder, edited, { format: 'csv' })).toMatchObject({ written: ['B.csv'], leftovers: ['A.csv'] });
});

test('the record of a file is its SHA-256, in however many parts it is written', async () => {
  const folder = scratchFolder();
  await exportTo(folder, projectOf([small('A', { width: 600, height: 600 })]), { format: 'csv' });
  const written = contents(folder);
  expect(JSON.parse(written['.karst-export']).files['A.csv'].sha256).toBe(
    createHash('sha256').update(written['A.csv']).digest('hex'),
  );
});

test('a link in the folder is not written through, even when forced', async () => {
  const outer = scratchFolder();
  mkdirSync(join(outer, 'out'));
  writeFileSync(join(outer, 'precious'), 'mine');
  symlinkSync(join(outer, 'precious'), join(outer, 'out', 'A.csv'));
  await expect(exportTo(join(outer, 'out'), projectOf([small('A')]), { format: 'csv', force: true })).rejects.toThrow(
    'is a link',
  );
  expect(readFileSync(join(outer, 'precious'), 'utf8')).toBe('mine');
});

test('a failure or a cancel in mid-file leaves the old file, and the next export needs no force', async () => {
  const folder = scratchFolder();
  const write = (text, midway = () => {}, options = {}) => {
    const file = (name) => ({
      name,
      *chunks() {
        yield Buffer.from(text);
        if (name === 'b') midway();
        yield Buffer.from('!');
      },
    });
    return writeExport(folderAt(folder), { format: 'x', source: 's', files: [file('a'), file('b')] }, options);
  };
  await write('old');
  await expect(write('new', () => JSON.parse('{'))).rejects.toThrow('JSON');
  const controller = new AbortController();
  await expect(write('newer', () => controller.abort(), { signal: controller.signal })).rejects.toThrow('aborted');
  expect(contents(folder)).toEqual({ '.karst-export': expect.any(String), a: 'newer!', b: 'old!' });
  expect((await write('last')).written).toEqual(['a', 'b']);
});

test('a spreadsheet finds text in a table of markers, and no formula', async () => {
  const level = AWKWARD.levels.at(-1);
  const markers = await textOf(AWKWARD, { format: 'csv', level: level.id }, 1);
  const cells = Array.from(
    markers.matchAll(/(?:"((?:[^"]|"")*)"|([^",\n]*))[,\n]/gy),
    ([, quoted, bare]) => bare ?? quoted.replaceAll('""', '"'),
  );
  expect(cells).toHaveLength(5 * 8);
  expect(cells.slice(16, 24)).toEqual([
    'key',
    'key',
    `'${NASTY}`,
    '33',
    '18',
    '0',
    '0',
    JSON.stringify(level.markers[1].fields),
  ]);
});

test('what a format leaves out or changes is reported, and a plain project has no notes', async () => {
  const markers = [
    { type: 'door', name: 'Gate', x: 1.1, y: 1, fields: { key: 'far', 'a b': '\0', list: [1] } },
    { type: 'exit', x: 1, y: 1, fields: { level: 'gone' } },
  ];
  const layers = [{ id: 'h', name: 'Secret', hidden: true, shapes: [{ id: 'r', ...room(3)[0] }] }];
  const project = projectOf([
    small('A', { markers, layers }),
    small('B', { shapes: [{ ...room(3)[0], floor: 2 }], markers: [{ id: 'far', type: 'key', x: 1, y: 1 }] }),
  ]);
  const common = [
    'hidden layer “Secret” of “A”',
    'heights of “B”',
    'written as JSON text',
    'level that no longer exists',
  ];
  const far = 'refers to another level';
  const own = {
    tmj: [far],
    tmx: [far, 'control characters'],
    godot: [far, '“a_b”', 'NUL'],
    ldtk: ['whole pixels', '“a_b”'],
  };
  for (const [format, parts] of Object.entries(own)) {
    expect((await planExport(project, { format })).notes).toEqual(
      [...common, ...parts].map((part) => expect.stringContaining(part)),
    );
    expect((await planExport(projectOf([small('A')]), { format })).notes).toEqual([]);
  }
  expect(await textOf(project, { format: 'csv' })).not.toContain('0');
  await expect(planExport(project, { format: 'ldtk', style: 'smooth' })).rejects.toThrow('LDtk has no polygons');
});

test('tiles cannot show the windows of a placed city, and the export says so', async () => {
  const { project } = CAVES.find(({ stored }) => stored.placements?.length);
  const isNoted = async (options) => (await planExport(project, options)).notes.join().includes('plain rock');
  expect(await isNoted({ format: 'godot', style: 'tiles' })).toBe(true);
  expect(await isNoted({ format: 'png', look: 'tiles' })).toBe(true);
  expect(await isNoted({ format: 'godot', style: 'smooth' })).toBe(false);
  expect(await isNoted({ format: 'png', look: 'ink' })).toBe(false);
});
