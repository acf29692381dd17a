import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { parseProject, planExport, writeExport, writeProject } from '../../src/core/index.ts';
import { folderAt } from '../../src/host/node/folder.ts';
import { locateProject } from '../../src/host/node/locate.ts';
import { filesIn, karst } from '../exporting/support.ts';
import { scratchFolder } from '../support/scratch.ts';
import { exportTo, projectOf } from './caves.ts';

const room = (x) => [{ role: 'room', kind: 'rect', x, y: 3, width: 2, height: 2 }];
const level = (id, more) => ({ id, name: id, width: 6, height: 6, tileSize: 4, shapes: room(3), ...more });
const edited = (id, more) => level(id, { shapes: room(4), ...more });
const SHEET = 'limestone-4.tiles.png';

/** A folder of projects, which export as the command does to `out` within it. */
function workshop() {
  const home = scratchFolder();
  const out = join(home, 'out');
  async function exportFrom(name, project, options) {
    const path = join(home, name);
    fs.writeFileSync(path, writeProject(project));
    return exportTo(out, project, { ...options, locate: (recorded) => locateProject(out, path, recorded) });
  }
  return { home, out, exportFrom };
}

function memoryFolder(keyOf = (name) => name) {
  const stored = new Map();
  return {
    stored,
    label: 'memory',
    read: async (name) => stored.get(keyOf(name)),
    write: async (name, chunks) => void stored.set(keyOf(name), Buffer.concat(await Array.fromAsync(chunks))),
  };
}

const exportInto = async (folder, levels, format = 'csv') =>
  writeExport(folder, await planExport(projectOf(levels), { format }));

describe('a file can be deleted', () => {
  test.each(['godot', 'tmx', 'ldtk'])('not while a %s export loads it', async (format) => {
    const folder = scratchFolder();
    const project = projectOf([level('A')]);
    for (const each of [format, 'tmj']) await exportTo(folder, project, { format: each });
    const smooth = async () => (await exportTo(folder, project, { format: 'tmj', style: 'smooth' })).leftovers;
    expect(await smooth()).toEqual([]);
    for (const file of fs.globSync(join(folder, '*.{tscn,tres,tmx,ldtk}'))) fs.rmSync(file);
    expect(await smooth()).toEqual([SHEET]);
  });

  test('once the last project that uses it has changed its tileset', async () => {
    const { exportFrom } = workshop();
    const send = async (id, more) =>
      (await exportFrom(id, projectOf([level(id, more)], { name: id }), { format: 'tmj' })).leftovers;
    await send('A');
    await send('B');
    expect(await send('B', { tileSize: 8 })).toEqual([]);
    await send('B');
    expect(await send('A', { tileSize: 2 })).toEqual([]);
    await send('B', { tileSize: 2 });
    expect(await send('A', { tileSize: 2 })).toEqual([SHEET]);
  });

  test('not if it was edited by hand, and nor can what it loads', async () => {
    const folder = scratchFolder();
    const options = { format: 'tmx', style: 'smooth' };
    await exportTo(folder, projectOf([level('A', { name: 'Salt & ‘Mine’' }), level('B')]), options);
    fs.appendFileSync(join(folder, 'Salt & ‘Mine’.tmx'), '<!-- an evening of work -->');
    const { leftovers } = await exportTo(folder, projectOf([level('A'), level('B', { name: 'C' })]), options);
    expect(leftovers.sort()).toEqual(['B.picture.png', 'B.tmx']);
  });

  test('under its old spelling only where that is another file', async () => {
    for (const [keyOf, leftovers] of [
      [(name) => name.toLowerCase(), []],
      [(name) => name, ['mine.csv']],
    ]) {
      for (const renamed of [level, edited]) {
        const folder = memoryFolder(keyOf);
        await exportInto(folder, [level('A', { name: 'mine' })]);
        expect((await exportInto(folder, [renamed('A', { name: 'Mine' })])).leftovers).toEqual(leftovers);
        const again = await exportInto(folder, [level('A', { name: 'Mine', width: 7 })]);
        expect(again.written).toEqual(['Mine.csv']);
        expect(leftovers).toEqual(expect.arrayContaining(again.leftovers));
      }
    }
  });
});

describe('a project is known by its path', () => {
  const csv = { format: 'csv' };

  test.each(['Mine', 'Untitled'])('a copy of %s is asked, even after exporting unedited', async (name) => {
    const { out, exportFrom } = workshop();
    await exportFrom('first.karst', projectOf([level('A'), level('B')], { name }), csv);
    const same = await exportFrom('copy.karst', projectOf([level('A')], { name }), csv);
    expect(same).toMatchObject({ unchanged: ['A.csv'], leftovers: [] });
    const [before, changed] = [filesIn(out), projectOf([edited('A')], { name })];
    await expect(exportFrom('copy.karst', changed, csv)).rejects.toThrow(`project, “${name}” (../first.karst)`);
    expect(filesIn(out)).toEqual(before);
    await exportFrom('copy.karst', changed, { ...csv, force: true });
    await expect(exportFrom('first.karst', projectOf([level('A')], { name }), csv)).rejects.toThrow('copy.karst');
  });

  test('a renamed or moved one is not, and a stranger gains nothing by the move', async () => {
    const { home, exportFrom } = workshop();
    for (const format of ['csv', 'json']) await exportFrom('old.karst', projectOf([level('A')]), { format });
    const renamed = (A) => projectOf([A], { name: 'Renamed' });
    expect((await exportFrom('old.karst', renamed(edited('A')), csv)).written).toEqual(['A.csv']);

    fs.rmSync(join(home, 'old.karst'));
    const stranger = projectOf([level('other', { name: 'A', width: 9 })]);
    await expect(exportFrom('stranger.karst', stranger, csv)).rejects.toThrow('another project');
    expect((await exportFrom('new.karst', renamed(level('A')), csv)).written).toEqual(['A.csv']);
    await expect(exportFrom('old.karst', stranger, { format: 'json' })).rejects.toThrow('(../new.karst)');
  });

  test('by the command, whichever link or folder it is reached from', async () => {
    const home = scratchFolder();
    const [file, link, copy, out] = ['a.karst', 'link', 'b.karst', 'out'].map((name) => join(home, name));
    fs.writeFileSync(file, writeProject(projectOf([level('A')])));
    await karst('export', file, '-f', 'csv', '-o', out);
    fs.symlinkSync(home, link, 'junction');
    fs.writeFileSync(file, writeProject(projectOf([edited('A')])));
    fs.copyFileSync(file, copy);
    await expect(karst('export', copy, '-f', 'csv', '-o', out)).rejects.toThrow('another project');
    await karst('export', join(link, 'a.karst'), '-f', 'csv', '-o', out);
    expect(filesIn(out)['.karst-export']).toContain('"project":"../a.karst"');
  });

  test('and does not repaint a sheet that another one loads', async () => {
    const folder = memoryFolder();
    const text = (name, content) => ({ name, chunks: () => [Buffer.from(content)] });
    const send = (id, art) => {
      const files = [{ ...text(`${id}.map`, '"art.txt"'), level: id }, text('art.txt', art)];
      return writeExport(folder, { format: 'map', source: id, levels: [id], files });
    };
    await send('A', 'old');
    await send('B', 'old');
    await expect(send('A', 'new')).rejects.toThrow('art.txt is also used by another project, “B”');
    await expect(send('B', 'new')).rejects.toThrow('art.txt was exported from another project, “A”');
  });

  test('with no path, an LDtk project is known by any of its levels', async () => {
    const folder = memoryFolder();
    await exportInto(folder, [level('A'), level('B')], 'ldtk');
    expect((await exportInto(folder, [level('B')], 'ldtk')).written).toEqual(['Awkward.ldtk']);
  });
});

describe('Karst knows its own files', () => {
  const ids = ['A', 'B', 'C', 'D', 'E'];
  /** The third is large enough to be streamed. */
  const delivery = (text) => ({
    format: 'x',
    source: 's',
    files: ids.map((name) => ({ name, chunks: () => [Buffer.alloc(name === 'C' ? 1 << 20 : 1), Buffer.from(text)] })),
  });
  const options = { createHash: () => createHash('sha256') };

  test.each(['held', 'streamed'])(
    'after two kills in a row at any write of %s files, yet sees an edit',
    async (way) => {
      async function killedAfter(writes, folder, text) {
        const { promise: killed, resolve } = Promise.withResolvers();
        // A killed process neither goes on nor tidies up.
        async function write(name, chunks) {
          const made = await Array.fromAsync(chunks);
          await (writes-- > 0 ? folder.write(name, made) : new Promise(() => resolve(true)));
        }
        const swap = way === 'streamed' ? (name, _, bytes) => write(name, [bytes]).then(() => true) : undefined;
        const ended = writeExport({ ...folder, label: crypto.randomUUID(), write, swap }, delivery(text), options);
        return (await Promise.race([killed, ended])) === true;
      }
      let writes = 0;
      for (let wasKilled = true; wasKilled; writes++) {
        const folder = memoryFolder();
        await writeExport(folder, { ...delivery('0'), files: delivery('0').files.slice(1) }, options);
        wasKilled = await killedAfter(writes, folder, '1');
        await killedAfter(writes, folder, '2');
        const byHand = { ...folder, read: async (name) => (name === 'C' ? Buffer.from('mine') : folder.read(name)) };
        await expect(writeExport(byHand, delivery('3'), options)).rejects.toMatchObject({
          conflicts: [{ name: 'C', reason: 'changed' }],
        });
        expect((await writeExport(folder, delivery('3'), options)).written).toEqual(ids);
        expect(String(folder.stored.get('.karst-export'))).not.toContain('replaces');
      }
      expect(writes).toBeGreaterThan(ids.length + 1);
    },
  );

  test('in a folder that takes one write at a time', async () => {
    const folder = memoryFolder();
    let latest = Promise.resolve();
    const write = (name, chunks) => (latest = latest.then(() => folder.write(name, chunks)));
    expect((await writeExport({ ...folder, write }, delivery('0'), options)).written).toEqual(ids);
  });

  test('after exports that ran at once in one process', async () => {
    const folder = memoryFolder();
    for (const make of [level, edited]) {
      const reports = await Promise.all(
        ['csv', 'json'].map((format) =>
          exportInto(
            folder,
            ids.map((id) => make(id)),
            format,
          ),
        ),
      );
      expect(reports.flatMap(({ written }) => written)).toHaveLength(2 * ids.length);
    }
  });

  test('after commands that ran at once, one of them killed', async () => {
    const { home, out, exportFrom } = workshop();
    const many = Array.from({ length: 60 }, (_, index) => `L${index}`);
    const file = join(home, 'p.karst');
    fs.writeFileSync(file, writeProject(projectOf(many.map((id) => level(id)))));
    fs.mkdirSync(out);
    const formats = ['csv', 'json', 'tmj', 'tmx'];
    const [victim, ...others] = formats.map((format) =>
      spawn(process.execPath, ['out/cli/karst.js', 'export', file, '-f', format, '-o', out], { stdio: 'ignore' }),
    );
    const watcher = fs.watch(out, (_, name) => name === 'L5.csv' && victim.kill('SIGKILL'));
    const [, ...exits] = await Promise.all([victim, ...others].map((child) => once(child, 'exit')));
    watcher.close();
    expect(exits.map(([status]) => status)).toEqual([0, 0, 0]);
    const changed = projectOf(many.map((id) => edited(id)));
    for (const format of formats) expect((await exportFrom('p.karst', changed, { format })).written).toHaveLength(60);
  });

  test('since of many swaps at once just one wins, even past the lock of a killed process', async () => {
    const path = scratchFolder();
    fs.writeFileSync(join(path, '.karst-0123456789abcdef.lock'), '');
    const won = await Promise.all(ids.map((id) => folderAt(path).swap('record', undefined, Buffer.from(id))));
    expect(won.filter(Boolean)).toHaveLength(1);
    expect(filesIn(path)).toEqual({ record: ids[won.indexOf(true)] });
  });

  test('from the record of Karst 0.1, whose pictures need no writing', async () => {
    const { home, out, exportFrom } = workshop();
    fs.cpSync('test/fixtures/released-export', home, { recursive: true });
    fs.renameSync(join(home, 'levels'), out);
    const project = parseProject(fs.readFileSync(join(home, 'mine.karst'), 'utf8'));
    const tmj = { format: 'tmj' };
    await expect(exportFrom('other.karst', projectOf([level('x', { name: 'B' })]), tmj)).rejects.toThrow('“Mine”');
    const changed = { ...project, levels: [{ ...project.levels[1], width: 5 }] };
    expect(await exportFrom('mine.karst', changed, tmj)).toMatchObject({
      written: ['B.tmj'],
      unchanged: [SHEET],
      leftovers: ['A.tmj'],
    });
    expect((await exportFrom('mine.karst', changed, { ...tmj, style: 'smooth' })).leftovers).toEqual(['A.tmj']);
    await expect(exportFrom('copy.karst', changed, tmj)).rejects.toThrow('(../mine.karst)');
  });
});

test('a picture is written again for other pixels, and not for another compression', async () => {
  function recompressed(png) {
    const parts = { IDAT: [], rest: [png.subarray(0, 8)] };
    for (let at = 8, end; at < png.length; at = end) {
      end = at + png.readUInt32BE(at) + 12;
      if (png.toString('latin1', at + 4, at + 8) === 'IDAT') parts.IDAT.push(png.subarray(at + 8, end - 4));
      else parts.rest.push(png.subarray(at, end));
    }
    const data = deflateSync(inflateSync(Buffer.concat(parts.IDAT)), { level: 0 });
    const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from('IDAT'), data, Buffer.alloc(4)]);
    chunk.writeUInt32BE(data.length);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
    return Buffer.concat(parts.rest.toSpliced(-1, 0, chunk));
  }
  const folder = memoryFolder();
  const send = (make) => exportInto(folder, [make('A', { tileSize: 64 })], 'png');
  await send(level);
  const other = recompressed(folder.stored.get('A.png'));
  folder.stored.set('A.png', other.subarray(0, -99));
  await expect(send(level)).rejects.toThrow('A.png was changed');
  folder.stored.set('A.png', other);
  expect((await send(level)).unchanged).toEqual(['A.png']);
  expect(folder.stored.get('A.png')).toBe(other);
  expect((await send(edited)).written).toEqual(['A.png']);
});
