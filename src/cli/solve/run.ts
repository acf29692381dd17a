import { solveProject } from '../../core/play/checks/checker.ts';
import type { Solution } from '../../core/play/proof/solve.ts';
import { readProjectFile } from '../../host/node/project-file.ts';
import { EXIT_STATUS, printable, printNote, printResult } from '../output/terminal.ts';

const NEEDS = { needed: 'needed', skippable: 'can be skipped', unknown: 'no route was found without it' };

function linesOf({ verdict, summary, order, skipped, tight }: Solution): string[] {
  return [
    `${verdict}: ${summary}`,
    ...order.map(({ name, need }, at) => `${at + 1}. ${name} (${NEEDS[need]})`),
    ...skipped.map(({ name }) => `Skipped: ${name}`),
    ...tight.map(({ level, x, y, message }) => `${level} (${Math.floor(x)}, ${Math.floor(y)}): ${message}`),
  ].map((line) => printable(line.replaceAll('\n', ' ')));
}

export async function runSolve(path: string, { json }: { json?: boolean }): Promise<void> {
  const { project, repairs, notes: migrated = [] } = await readProjectFile(path);
  const solution = solveProject(project);
  const { verdict, route, order, skipped, tight, notes } = solution;
  for (const note of [...repairs, ...migrated, ...notes]) printNote(note);
  if (verdict === 'impossible') printNote('karst check tells why.');
  const lines = json ? [JSON.stringify({ verdict, route, order, skipped, tight })] : linesOf(solution);
  printResult(lines.map((line) => `${line}\n`).join(''));
  process.exitCode = verdict === 'proved' ? EXIT_STATUS.done : EXIT_STATUS.problemsFound;
}
