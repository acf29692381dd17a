/** Contents that tell which version they are, so that a cut or mixed file equals none. */
export const versionOf = (number) => Buffer.alloc(100_000 + 100 * number, number);
