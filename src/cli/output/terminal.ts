import { fstatSync, writeFileSync } from 'node:fs';

export const EXIT_STATUS = { done: 0, problemsFound: 1, badInput: 2 } as const;

/** Names come from project files, and must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, '\ufffd');
}

/** A failure comes as an `error` event of standard output. */
export function printResult(data: string | Uint8Array): void {
  const { stdout } = process;
  try {
    // Node's stream takes no notice when a file has room for only part of a write.
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, data);
    else stdout.write(data);
  } catch (error) {
    stdout.emit('error', error);
  }
}

export function printError(message: string): void {
  process.stderr.write(`error: ${printable(message)}\n`);
}

export function printNote(message: string): void {
  process.stderr.write(`note: ${printable(message)}\n`);
}

/** A line for a person to read. A pipe gets nothing. */
export function printStatus(message: string): void {
  if (process.stderr.isTTY) process.stderr.write(`${printable(message)}\n`);
}

/** Rewrites the terminal's last line; empty text clears it. A pipe gets nothing. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\u001b[K${printable(text).slice(0, process.stderr.columns - 1)}`);
}
