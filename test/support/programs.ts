import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Passes on what was found. With KARST_REQUIRE_LOADERS set, a missing loader fails its tests, which otherwise skip. */
export function optionalLoader(name: string, found: string | undefined): string | undefined {
  if (!found && process.env.KARST_REQUIRE_LOADERS) throw new Error(`${name} is missing, and loaders are required.`);
  return found;
}

/** A program's place on PATH, for `describe.skipIf(!program)`. */
export function findProgram(name: string): string | undefined {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const places = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, file));
  return optionalLoader(name, places.find(existsSync));
}

/** Gives standard output and standard error together. Fails unless the program exits with 0, and in time. */
export function runProgram(
  program: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
  cwd?: string,
): Promise<string> {
  const options = { cwd, env: { ...process.env, ...env }, timeout: 110_000, maxBuffer: 1 << 28 };
  return new Promise((resolve, reject) => {
    execFile(program, args, options, (error, stdout, stderr) => {
      if (error) reject(new Error(`${error.message}\n${stdout.slice(-4000)}`));
      else resolve(stdout + stderr);
    });
  });
}
