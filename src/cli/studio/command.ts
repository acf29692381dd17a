import { InvalidArgumentError, type Command } from 'commander';
import { existsSync } from 'node:fs';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

/** A bare word that names no file is meant as a command. */
function startsWithCommand(): boolean {
  const word = process.argv.slice(2).find((argument) => !argument.startsWith('-'));
  return word !== undefined && /^[\w-]+$/.test(word) && !existsSync(word);
}

export function addStudioCommands(program: Command): void {
  program
    .argument('[project]', 'a .karst file to open in the studio')
    .option('--no-sandbox', "open the studio without Chromium's sandbox, on a system that cannot start it")
    .helpCommand(true);
  // Commander suggests the nearest command only for a program that has no action of its own.
  if (!startsWithCommand()) {
    program.action(async (project: string | undefined, options: { sandbox: boolean }) => {
      const { openStudio } = await import('./open.ts');
      await openStudio(project, options);
    });
  }
  program
    .command('web')
    .description('serve the browser studio on 127.0.0.1')
    .argument('[project]', 'a .karst file to open a copy of')
    .option('--port <number>', 'the port, or 0 for any free one (default: 7433, if it is free)', parsePort)
    .action(async (project: string | undefined, options: { port?: number }) => {
      const { openInBrowser } = await import('./open.ts');
      await openInBrowser(project, options);
    });
}
