import type { Command } from 'commander';
import { GENERATOR_SUMMARIES } from '../../core/generators/summaries.ts';

export function addGeneratorCommands(program: Command): void {
  for (const [id, summary] of Object.entries(GENERATOR_SUMMARIES)) program.command(id).description(summary);
  // The options come from the generators' schemas, which are too slow to load for every command.
  program.hook('preSubcommand', async (_, command) => {
    if (command.name() in GENERATOR_SUMMARIES) (await import('./options.ts')).declareOptions(command);
  });
}
