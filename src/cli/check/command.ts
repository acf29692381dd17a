import type { Command } from 'commander';

const HELP = `
Kinds of problem:
  buried       a marker in rock, or outside its level
  unreachable  a marker, room or pocket that the player cannot get to
  narrow       a gap that the player does not fit through
  mismatch     a way that is open in only one of the tiles and the smooth outlines
  bypass       a door that the player can step round
  locked       a key behind its own door, or a door that its key cannot be brought to
  trap         a place from which the game can no longer be finished
  misaligned   openings that miss each other at an edge between two levels
  reference    a link to something that the project lacks

Exit status: 0 for no problems, 1 for problems, 2 for bad input or usage.`;

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('find what would keep a player from finishing')
    .argument('<project>', 'a .karst file')
    .option('--json', 'print { problems: [{ level, kind, x, y, message }] }')
    .addHelpText('after', HELP)
    .action(async (path: string, flags: { json?: boolean }) => (await import('./run.ts')).runCheck(path, flags));
}
