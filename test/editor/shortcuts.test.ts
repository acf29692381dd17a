import { expect, test } from 'vitest';
import { commandForKey } from '../../src/studio/commands/keyboard.ts';
import { describeKeys, IS_MAC, shortcutsFor } from '../../src/studio/commands/keys.ts';
import { allCommands } from '../../src/studio/commands/registry.ts';
import { shortcutList } from '../../src/studio/shell/shortcut-list.ts';
import './scripted.ts';

const MOD = { [IS_MAC ? 'metaKey' : 'ctrlKey']: true };
const SHIFT = { shiftKey: true };

test('no two commands share an id or a key, and every key can be pressed', () => {
  const commands = allCommands();
  const twice = (list) => list.filter((each, index) => list.indexOf(each) !== index);
  expect(twice(commands.map(({ id }) => id))).toEqual([]);
  const shortcuts = commands.flatMap(({ keys = [] }) => keys);
  expect(twice(shortcuts)).toEqual([]);
  for (const shortcut of shortcuts) {
    const parts = shortcut.split('+');
    const [ctrlKey, altKey, shiftKey] = ['Mod', 'Alt', 'Shift'].map((name) => parts.includes(name));
    const key = parts.at(-1).replace('Plus', '+');
    expect(shortcutsFor({ key, code: '', ctrlKey, altKey, shiftKey }, false)[0]).toBe(shortcut);
  }
});

test.each([
  ['Russian', 'я', 'KeyZ', MOD, 'edit.undo'],
  ['Russian', 'ы', 'KeyS', MOD, 'file.save'],
  ['Russian', 'к', 'KeyR', {}, 'tool.room'],
  ['Russian', 'Ъ', 'BracketRight', { ...MOD, ...SHIFT }, 'order.front'],
  ['AZERTY', 'z', 'KeyW', MOD, 'edit.undo'],
  ['AZERTY', 'w', 'KeyZ', {}, 'tool.wall'],
  ['AZERTY', 'é', 'Digit2', {}, 'view.tiles'],
  ['AZERTY', '?', 'KeyM', SHIFT, 'help.shortcuts'],
  ['Dvorak', 's', 'Semicolon', MOD, 'file.save'],
  ['US', '!', 'Digit1', SHIFT, 'zoom.level'],
  ['US', '+', 'Equal', { ...MOD, ...SHIFT }, 'zoom.in'],
  ['Caps Lock', 'Z', 'KeyZ', MOD, 'edit.undo'],
])('%s: %s on %s with %o is %s', (_, key, code, held, id) => {
  expect(commandForKey({ key, code, ...held })?.id).toBe(id);
});

test('macOS uses Cmd, and leaves Ctrl alone', () => {
  expect(shortcutsFor({ key: 'z', code: 'KeyZ', metaKey: true }, true)).toEqual(['Mod+Z']);
  expect(shortcutsFor({ key: 'z', code: 'KeyZ', ctrlKey: true }, true)).toEqual([]);
  expect(describeKeys('Mod+Shift+Z', true)).toBe('⌘⇧Z');
});

test('docs/shortcuts.md lists the commands as they are', async () => {
  const tables = shortcutList(false).map(({ title, rows }) => {
    const cells = [
      ['Action', 'Keys'],
      ...rows.map(({ label, keys }) => [label, keys.map((each) => `\`${each}\``).join(' or ')]),
    ];
    const widths = [0, 1].map((column) => Math.max(...cells.map((row) => row[column].length)));
    const lines = cells.toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    );
    return [
      `## ${title}`,
      '',
      ...lines.map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`),
    ].join('\n');
  });
  const opening = `# Shortcuts

On macOS, Ctrl is ⌘ and Alt is ⌥. Letters follow what is printed on the key; on a layout without Latin letters they follow its position.
In the studio, \`?\` shows this list and \`Ctrl+K\` finds any command by name.

<!-- Made from the list of commands. To update: npx vitest run test/editor/shortcuts -u -->`;
  await expect(`${[opening, ...tables].join('\n\n')}\n`).toMatchFileSnapshot('../../docs/shortcuts.md');
});
