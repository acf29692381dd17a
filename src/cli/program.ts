import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/base/errors.ts';
import { addCheckCommand } from './check/command.ts';
import { addExportCommand } from './export/command.ts';
import { addGeneratorCommands } from './generators/command.ts';
import { EXIT_STATUS } from './output/exit-status.ts';
import { printError } from './output/terminal.ts';
import { addStudioCommands } from './studio/command.ts';

// Each declares its options and imports its work inside the action, so that start-up stays quick.
const COMMANDS = [addStudioCommands, addExportCommand, addCheckCommand, addGeneratorCommands];

const program = new Command('karst')
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();
for (const addCommands of COMMANDS) addCommands(program);

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT_STATUS.done : EXIT_STATUS.badInput;
  } else if (error instanceof InputError) {
    printError(error.message);
    process.exitCode = EXIT_STATUS.badInput;
  } else {
    throw error;
  }
});
