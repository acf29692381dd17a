/** Names come from project files, and must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/(?!\n)\p{Cc}/gu, '\ufffd');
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
