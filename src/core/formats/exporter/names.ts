const STEM_BYTES = 120;

/** Equal for names that some file system takes for the same file. */
export function fileKey(name: string): string {
  return name.normalize('NFKD').toLowerCase().toUpperCase();
}

/** A name as a file name, less its extension, that is safe on every system, in a URL and in a Godot path. */
export function fileStem(name: string): string {
  const safe = name
    .toWellFormed()
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Cf}<>:"/\\|?*#%]/gu, '_');
  const { read } = new TextEncoder().encodeInto(safe, new Uint8Array(STEM_BYTES));
  const stem = safe
    .slice(0, read)
    .replace(/^[\s.]+|[\s.]+$/g, '')
    // Such endings belong to the files that go with a level, as in "Mine.picture.png".
    .replace(
      /\.(?=(tiles|picture|floor|ceiling|mask|heightmap|layer|markers|cells|materials|dressing|backdrop|sprite)[-\d]*$)/i,
      '_',
    )
    .replace(/^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[\d¹²³])(?=\s*(\.|$))/i, '$1_');
  return stem || 'Untitled';
}

/** Numbers the repeats. The first of each name keeps it. */
export function uniqueNames(
  names: readonly string[],
  separator: string,
  key = (name: string): string => name,
): string[] {
  const wanted = new Set(names.map(key));
  const lastNumber = new Map<string, number>();
  return names.map((name) => {
    let number = lastNumber.get(key(name));
    if (number === undefined) {
      lastNumber.set(key(name), 1);
      return name;
    }
    do number++;
    while (wanted.has(key(name + separator + number)));
    lastNumber.set(key(name), number);
    return name + separator + number;
  });
}

/** A stem for each name, no two of which share a file on any system. */
export function fileStems(names: readonly string[]): string[] {
  return uniqueNames(names.map(fileStem), ' ', fileKey);
}

/** Names as distinct ASCII identifiers, for formats that take nothing else. */
export function identifiers(names: readonly string[]): string[] {
  const plain = (name: string): string =>
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replace(/\W+/g, '_')
      .replace(/^(?=\d|$)/, '_');
  return uniqueNames(names.map(plain), '_');
}
