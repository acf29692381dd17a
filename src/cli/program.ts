import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/base/errors.ts';
import { explained } from '../host/node/failure.ts';
import { addCheckCommand } from './check/command.ts';
import { addExportCommand } from './export/command.ts';
import { addGeneratorCommands } from './generators/command.ts';
import { addImportCommand } from './import/command.ts';
import { EXIT_STATUS, printError } from './output/terminal.ts';
import { addSolveCommand } from './solve/command.ts';
import { addStudioCommands } from './studio/command.ts';

// Each declares its options and imports its work inside the action, so that start-up stays quick.
const COMMANDS = [
  addStudioCommands,
  addImportCommand,
  addExportCommand,
  addCheckCommand,
  addSolveCommand,
  addGeneratorCommands,
];

const program = new Command('karst')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();
for (const addCommands of COMMANDS) addCommands(program);

/** Commander's own `help cave` skips the hook in which a generator declares its options. */
function withHelpAsOption(words: string[]): string[] {
  const [first, name] = words;
  return first === 'help' && program.commands.some((command) => command.name() === name) ? [name!, '--help'] : words;
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT_STATUS.done : EXIT_STATUS.badInput;
  } else if (error instanceof InputError) {
    printError(error.message);
    process.exitCode = EXIT_STATUS.badInput;
  } else {
    throw error;
  }
}

process.stdout.on('error', (error) => {
  void explained('write to', 'standard output', () => Promise.reject(error)).catch((reason: unknown) => {
    fail(reason);
    process.exit();
  });
});
// There is nowhere to report this, and a crash would exit with the status that means problems.
process.stderr.on('error', () => {});

program.parseAsync(withHelpAsOption(process.argv.slice(2)), { from: 'user' }).catch(fail);
