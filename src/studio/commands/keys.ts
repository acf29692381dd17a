export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

export const IS_MAC = navigator.platform.startsWith('Mac');

const US_PUNCTUATION: Record<string, string> = {
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Period: '.',
  Minus: '-',
  Quote: "'",
  Slash: '/',
};

/** Latin layouts follow the printed letter, others the key's position. So do digits, which need Shift on AZERTY. */
function keyNames({ key, code }: KeyPress): string[] {
  if (key.length > 1 && key !== 'Dead') return [key];
  const printed = key === '+' ? 'Plus' : key.toUpperCase();
  if (key === '{' || key === '}') return [key === '{' ? '[' : ']'];
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  if (digit) return [printed, digit];
  return /^[ -~]$/.test(key) ? [printed] : [US_PUNCTUATION[code] ?? code.replace(/^Key/, '')];
}

/** The ways to write a key press as a shortcut, best first. */
export function shortcutsFor(press: KeyPress, mac = IS_MAC): string[] {
  if (mac ? press.ctrlKey : press.metaKey) return [];
  const held = `${(mac ? press.metaKey : press.ctrlKey) ? 'Mod+' : ''}${press.altKey ? 'Alt+' : ''}`;
  const names = keyNames(press);
  // Many layouts type signs such as ] with AltGr, which arrives as Alt or as Ctrl and Alt.
  if (press.altKey && /^[!-/:-@[-`{-~]$/.test(press.key)) return [`${press.metaKey ? 'Mod+' : ''}${press.key}`];
  if (!press.shiftKey) return names.map((name) => held + name);
  // Shift may be only the way to type a sign, as with ? and +.
  const signs = names.filter((name) => /^([^A-Z]|Plus)$/.test(name));
  return [...names.map((name) => `${held}Shift+${name}`), ...signs.map((name) => held + name)];
}

const NAMES: Record<string, string> = {
  Mod: 'Ctrl',
  Plus: '+',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};
const MAC_NAMES: Record<string, string> = { ...NAMES, Mod: '⌘', Alt: '⌥', Shift: '⇧' };

export function describeKeys(shortcut: string, mac = IS_MAC): string {
  const parts = shortcut.split('+').map((part) => (mac ? MAC_NAMES : NAMES)[part] ?? part);
  return parts.join(mac ? '' : '+');
}
