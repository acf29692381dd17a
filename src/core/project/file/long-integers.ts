// A double cannot hold every integer beyond 2^53, such as another tool's 64-bit id. Where the format takes any JSON,
// such an integer is kept as a String object of its digits. No JSON parses to one, it reaches workers intact, which
// JSON.rawJSON does not, and JSON.stringify does not throw on it, as it does on a BigInt.

/** Undefined for any other value. */
export function longIntegerDigits(value: unknown): string | undefined {
  return value instanceof String ? value.valueOf() : undefined;
}

/** A reviver for JSON.parse. */
export function reviveLongInteger(_key: string, value: unknown, context?: { source?: string }): unknown {
  const digits = context?.source ?? '';
  return /^-?\d{16,}$/.test(digits) && digits !== String(value) ? Object(digits) : value;
}

/** A replacer for JSON.stringify. */
export function spellLongInteger(_key: string, value: unknown): unknown {
  const digits = longIntegerDigits(value);
  return digits ? JSON.rawJSON(digits) : value;
}
