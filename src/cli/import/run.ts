import { realpath } from 'node:fs/promises';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { InputError } from '../../core/base/errors.ts';
import { importProject, type ImportChoices } from '../../core/formats/import-project.ts';
import type { Guess, Guesses } from '../../core/formats/import/importer.ts';
import { UnreadFileError, type ReadFile } from '../../core/formats/import/sources.ts';
import { BEHAVIOURS, type Behaviour } from '../../core/project/schema/material.ts';
import { explained, unlessMissing } from '../../host/node/failure.ts';
import { readInputFile } from '../../host/node/input-file.ts';
import { deliverProject } from '../output/deliver-project.ts';
import { printNote } from '../output/terminal.ts';

export interface ImportFlags extends Omit<ImportChoices, 'behaviours'> {
  out: string;
  force?: boolean;
  behaviour?: [name: string, behaviour: string][];
}

function realPathOf(path: string): Promise<string | undefined> {
  return explained('read', path, () => unlessMissing(realpath(path)));
}

/** A link may lead out of the folder, or to the file that is about to be written, where its name does not. */
async function readerFor(file: string, { folder, allowOutside, out }: ImportFlags): Promise<ReadFile> {
  const [main, output] = [await realPathOf(file), await realPathOf(out)];
  const home = await realPathOf(folder ?? dirname(file));
  return async (path) => {
    const real = await realPathOf(path);
    if (real === undefined) return undefined;
    if (real === output) throw new InputError(`${out} is one of the files to import. Choose another name for --out.`);
    const way = home === undefined ? '..' : relative(home, real);
    if (!allowOutside && real !== main && (way.split(sep)[0] === '..' || isAbsolute(way)))
      throw new UnreadFileError(`${path} is a link to ${real}, outside the folder that you gave.`, path, 'outside');
    return readInputFile(path);
  };
}

function checkAmong(option: string, given: string | undefined, among: readonly string[]): void {
  if (!given || among.includes(given)) return;
  throw new InputError(`${option} cannot be “${given}”. It can be ${among.join(', ') || 'nothing in this file'}.`);
}

function describeGuesses({ view, terrain, behaviours, start }: Guesses): string {
  const named = (option: string, { chosen }: Guess): string[] =>
    chosen ? [`${option} ${JSON.stringify(chosen)}`] : [];
  const values = behaviours.map(({ name, behaviour }) => `--behaviour ${JSON.stringify(`${name}=${behaviour}`)}`);
  const options = [`--view ${view}`, ...named('--terrain', terrain), ...values, ...named('--start', start)];
  return `It was read as with ${options.join(' ')}. Give any of these to correct it.`;
}

export async function runImport(path: string, flags: ImportFlags): Promise<void> {
  const { out, force, behaviour: pairs = [], ...choices } = flags;
  for (const [, behaviour] of pairs) checkAmong('A behaviour', behaviour || ' ', BEHAVIOURS);
  const { project, notes, guesses } = await importProject(resolve(path), await readerFor(path, flags), {
    ...choices,
    folder: choices.folder && resolve(choices.folder),
    behaviours: Object.fromEntries(pairs) as Record<string, Behaviour>,
  }).catch((error: unknown) => {
    if (!(error instanceof UnreadFileError) || error.reason !== 'outside') throw error;
    throw new InputError(`${error.message}\nAdd --folder <dir> with a folder that holds it, or --allow-outside.`);
  });
  checkAmong('--terrain', choices.terrain, guesses.terrain.among);
  checkAmong('--start', choices.start, guesses.start.among);
  const values = guesses.behaviours.map(({ name }) => name);
  for (const [name] of pairs) checkAmong('The name in --behaviour', name, values);
  await deliverProject(project, out, force);
  for (const note of [describeGuesses(guesses), ...notes]) printNote(note);
}
