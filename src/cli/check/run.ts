import { checkProject } from '../../core/play/checks/checker.ts';
import { countProblems, type Problem } from '../../core/play/reach/problem.ts';
import { readProjectFile } from '../../host/node/project-file.ts';
import { EXIT_STATUS, printable, printNote, printResult, printStatus } from '../output/terminal.ts';

function lineOf({ level, x, y, kind, message }: Problem): string {
  return printable(`${level} (${Math.floor(x)}, ${Math.floor(y)}): ${kind}: ${message}`.replaceAll('\n', ' '));
}

export async function runCheck(path: string, { json }: { json?: boolean }): Promise<void> {
  const { project, repairs, notes: migrated = [] } = await readProjectFile(path);
  const { problems, notes } = checkProject(project);
  for (const note of [...repairs, ...migrated, ...notes]) printNote(note);
  const lines = json ? [JSON.stringify({ problems }, null, 2)] : problems.map(lineOf);
  printResult(lines.map((line) => `${line}\n`).join(''));
  printStatus(`${countProblems(problems.length)}.`);
  process.exitCode = problems.length > 0 ? EXIT_STATUS.problemsFound : EXIT_STATUS.done;
}
