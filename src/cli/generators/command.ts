import type { Command } from 'commander';
import { LEVEL_GENERATORS, MODEL_GENERATORS } from '../../core/generators/catalogue.ts';

export function addGeneratorCommands(program: Command): void {
  const commands = [...MODEL_GENERATORS, ...LEVEL_GENERATORS].map(({ id, summary }) =>
    program.command(id).description(`generate ${summary}`).requiredOption('--seed <text>', 'any text (required)'),
  );
  // The options come from the generators' schemas, which are too slow to load for every command.
  program.hook('preSubcommand', async (_, command) => {
    if (commands.includes(command)) await (await import('./options.ts')).declareOptions(command);
  });
}
