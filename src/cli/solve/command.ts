import type { Command } from 'commander';

const HELP = `
Verdicts:
  proved      a route was found, and played to the end
  impossible  even a generous bound on the player's moves does not get there
  unproved    no route was found, and none is ruled out
  endless     no exit ends the game

Exit status: 0 if proved, 1 if not, 2 for bad input or usage.`;

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('find a route from the first start to the end of the game')
    .argument('<project>', 'a .karst file')
    .option('--json', 'print { verdict, route, order, skipped, tight }')
    .addHelpText('after', HELP)
    .action(async (path: string, flags: { json?: boolean }) => (await import('./run.ts')).runSolve(path, flags));
}
