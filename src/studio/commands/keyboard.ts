import type { Command } from '../state/command.ts';
import { beginEditGroup, endEditGroup } from '../state/history.ts';
import { studio } from '../state/store.ts';
import { focusCanvas } from './focus.ts';
import { shortcutsFor, type KeyPress } from './keys.ts';
import { allCommands, commandById, isSuspended, runCommand } from './registry.ts';

export function commandForKey(press: KeyPress): Command | undefined {
  const commands = allCommands();
  return shortcutsFor(press)
    .map((shortcut) => commands.find(({ keys }) => keys?.includes(shortcut)))
    .find(Boolean);
}

export function focusedTextField(): HTMLElement | null {
  return document.querySelector('textarea:focus, input:focus:not([type=range], [type=checkbox], [type=color])');
}

export function popupIsOpen(): boolean {
  return document.querySelector('[role=dialog], [role=alertdialog], [role=menu]') !== null;
}

/** Dialogs, menus and a stage that owns the keys keep them. */
export function keysAreTaken(): boolean {
  return Boolean(studio().stage?.ownsKeys) || popupIsOpen();
}

/** A field hands over its text when it loses focus, so a save includes what was just typed. */
function runAfterTyping(command: Command): void {
  const field = focusedTextField();
  field?.blur();
  field?.focus();
  runCommand(command.id);
}

function mayRun(command: Command): boolean {
  const changesSelection = command.menu === 'Edit' || command.menu === 'Arrange';
  return !popupIsOpen() && !isSuspended(command) && !(focusedTextField() && changesSelection);
}

/** For a native menu, which also gets the shortcuts that the page left alone. */
export function runMenuCommand(id: string): void {
  const command = commandById(id);
  if (!command) return;
  // oxlint-disable-next-line typescript/no-deprecated -- nothing else reaches a text field's own undo
  if (focusedTextField() && command.textAction) document.execCommand(command.textAction);
  else if (mayRun(command)) runAfterTyping(command);
}

function focusedControlTakes(key: string): boolean {
  if (key === 'Enter') return document.querySelector(':is(button, a, input, select, [role=separator]):focus') !== null;
  return document.querySelector(key.startsWith('Arrow') ? ':is(input, select):focus' : 'select:focus') !== null;
}

function joinEditsWhileHeld(): void {
  beginEditGroup();
  const held = new AbortController();
  held.signal.onabort = endEditGroup;
  for (const type of ['keyup', 'blur']) addEventListener(type, () => held.abort(), { signal: held.signal });
}

export function handleShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing) return;
  if (event.key === 'Escape' && focusedTextField() && !keysAreTaken()) return focusCanvas();
  const command = commandForKey(event);
  // These keys go on to raise clipboard events, which need no permission.
  if (!command || !mayRun(command) || ['cut', 'copy', 'paste'].includes(command.textAction ?? '')) return;
  const bare = !event.ctrlKey && !event.metaKey;
  if (bare && (focusedTextField() || focusedControlTakes(event.key))) return;
  event.preventDefault();
  // A held key would start and stop play over and over.
  if (event.repeat && command.worksInPlay) return;
  if (command.id.startsWith('tool.')) focusCanvas();
  if (event.key.startsWith('Arrow') && !event.repeat) joinEditsWhileHeld();
  runAfterTyping(command);
}
