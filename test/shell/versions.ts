/** Contents that tell which version they are, so that a cut or mixed file equals none. */
export const versionOf = (number) => Buffer.alloc(300_000 + 1000 * number, number);
