import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ImportFlags } from './run.ts';

const HELP = `
Karst prints its guesses, and what it could not keep. The files that it reads are never changed.

Example:
  karst import game.ldtk --out game.karst --view side --behaviour goo=liquid --start Hero`;

function addPair(text: string, pairs: [string, string][] = []): [string, string][] {
  const [, name, behaviour] = /^(.*)=([^=]*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError('It must be a name, = and a behaviour, such as water=liquid.');
  return [...pairs, [name, behaviour!]];
}

export function addImportCommand(program: Command): void {
  program
    .command('import')
    .description('make a project of an LDtk project or a Tiled map')
    .argument('<file>', 'an .ldtk, .tmx, .tmj, .json or .world file')
    .requiredOption('-o, --out <file>', 'the .karst file to write')
    .option('--force', 'replace that file')
    .addOption(new Option('--view <view>', 'how the levels are seen').choices(['top', 'side']))
    .option('--terrain <name>', 'the IntGrid or layer that says what is solid')
    .option('--behaviour <name=behaviour>', 'what a value of the terrain is; give it once for each', addPair)
    .option('--start <name>', 'the entity or object at which Play starts, or "" for none')
    .option('--folder <dir>', "the folder that the files it names may be in (default: the file's own)")
    .option('--allow-outside', 'read the files that it names wherever they are')
    .addHelpText('after', HELP)
    .action(async (path: string, flags: ImportFlags) => (await import('./run.ts')).runImport(path, flags));
}
