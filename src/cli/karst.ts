#!/usr/bin/env node
// Runs the bundled program with the code that V8 compiled for it last time. Node's own compile cache is saved before a
// module runs, so it lacks nearly every function, and compiling those takes as long as starting Node does.
import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { enableCompileCache, getCompileCacheDir, wrap } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

const PROGRAM = join(import.meta.dirname, 'program.js');

/** A cache is only ever a saving, so a failure to read or write one is none of the user's concern. */
function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** One for each build, command and format, as each runs other functions. None in a folder of another user's. */
function cachePath(words: string): string | undefined {
  enableCompileCache();
  const folder = getCompileCacheDir();
  if (!folder || (process.getuid && statSync(folder).uid !== process.getuid())) return undefined;
  const { size, ctimeMs } = statSync(PROGRAM);
  const [command] = /^[a-z]{1,20}(?= |$)/.exec(words) ?? [];
  const [format] = /(?<= (-f|--format)[ =])[a-z]{1,20}/.exec(words) ?? [];
  return join(folder, ['karst', size, ctimeMs, command, format].join('-'));
}

function keep(path: string, script: Script): void {
  const temporary = `${path}.${process.pid}`;
  writeFileSync(temporary, script.createCachedData(), { flag: 'wx', mode: 0o600 });
  renameSync(temporary, path);
}

const words = process.argv.slice(2).join(' ');
const path = ifPossible(() => cachePath(words));
const cachedData = path ? ifPossible(() => readFileSync(path)) : undefined;
const script = new Script(wrap(readFileSync(PROGRAM, 'utf8')), { filename: PROGRAM, cachedData });
// Help and refusals run too little of a command to be worth keeping.
if (path && script.cachedDataRejected !== false && !/ (-h|--help)\b/.test(words))
  process.once('exit', (status) => status === 0 && ifPossible(() => keep(path, script)));
script.runInThisContext()({}, require, {}, PROGRAM, import.meta.dirname);
