import type { Command } from '../state/command.ts';
import { beginEditGroup, endEditGroup } from '../state/history.ts';
import { studio } from '../state/store.ts';
import { focusCanvas, focusedTextField, ownerOf, popupIsOpen, returnKeysAfterChoices } from './focus.ts';
import { shortcutsFor, type KeyPress } from './keys.ts';
import { allCommands, commandById, isEnabled, isSuspended, makeWayFor, runCommand } from './registry.ts';
import { guardAgainstStrayInput } from './stray-input.ts';

function bindingOf(press: KeyPress): { shortcut: string; command: Command } | undefined {
  const commands = allCommands();
  return shortcutsFor(press).flatMap((shortcut) =>
    commands.filter(({ keys }) => keys?.includes(shortcut)).map((command) => ({ shortcut, command })),
  )[0];
}

export function commandForKey(press: KeyPress): Command | undefined {
  return bindingOf(press)?.command;
}

/** Dialogs, menus and a stage that owns the keys keep them. */
export function keysAreTaken(): boolean {
  return Boolean(studio().stage?.ownsKeys) || popupIsOpen();
}

function actsOnCanvas({ menu, group }: Command): boolean {
  return ['Edit', 'Arrange', 'Tools'].includes(menu) && group !== 'history';
}

/** A dialog that edits the project as it goes lets those edits be undone, unless a field has typing to undo. */
function dialogTakesUndo(): boolean {
  const isTyping = focusedTextField()?.matches(':not([data-settled])');
  return (
    !isTyping &&
    document
      .querySelectorAll('.dialog')
      .values()
      .every(({ classList }) => classList.contains('undoable'))
  );
}

/** Whether the command is within reach, whichever way it is asked for. */
function mayRun(command: Command): boolean {
  if (command.group === 'history' && document.querySelector('.dialog')) return dialogTakesUndo();
  // An open question may be about saving itself.
  if (popupIsOpen()) return Boolean(command.worksInDialogs) && !document.querySelector('.dialog.question');
  return !isSuspended(command) && !(focusedTextField() && actsOnCanvas(command) && command.menu !== 'Tools');
}

/** The keys follow a command to the canvas, so that the next one does not land in a list. */
function takeKeysFor(command: Command): void {
  const field = focusedTextField();
  // A field hands over its text when it loses focus, so a save includes what was just typed.
  field?.blur();
  if (actsOnCanvas(command)) focusCanvas();
  else field?.focus();
}

function run(command: Command): void {
  takeKeysFor(command);
  runCommand(command.id);
}

/** For a native menu, which also gets the shortcuts that the page left alone. */
export function runMenuCommand(id: string): void {
  const command = commandById(id);
  if (!command) return;
  const isForField =
    command.textAction && focusedTextField() && ['field', 'popup'].includes(ownerOf(command.keys![0]!));
  // oxlint-disable-next-line typescript/no-deprecated -- nothing else reaches a text field's own undo
  if (isForField) document.execCommand(command.textAction!);
  else if (mayRun(command)) run(command);
}

/** Whether the canvas gets a cut, copy or paste. If so, it has the keys from now on. */
export function takeClipboardEvent({ type, defaultPrevented }: ClipboardEvent): boolean {
  const command = allCommands().find(({ textAction }) => textAction === type)!;
  if (defaultPrevented || !mayRun(command)) return false;
  takeKeysFor(command);
  return isEnabled(command) && makeWayFor(command);
}

export function joinEditsWhileHeld(): void {
  beginEditGroup();
  const held = new AbortController();
  held.signal.onabort = endEditGroup;
  for (const type of ['keyup', 'blur']) addEventListener(type, () => held.abort(), { signal: held.signal });
}

function handleShortcut(event: KeyboardEvent): void {
  const binding = event.defaultPrevented || event.isComposing ? undefined : bindingOf(event);
  if (!binding) return;
  const { shortcut, command } = binding;
  const owner = ownerOf(shortcut);
  if (
    owner === 'field' &&
    (shortcut === 'Escape' || (shortcut === 'Enter' && event.target instanceof HTMLInputElement))
  )
    focusCanvas();
  // The clipboard's keys go on to raise clipboard events, which need no permission.
  if (owner === 'field' || owner === 'control' || ['cut', 'copy', 'paste'].includes(command.textAction ?? '')) return;
  // Even where Save must wait, the browser must not save the page instead.
  if (mayRun(command) || command.worksInDialogs) event.preventDefault();
  // A held key would switch something on and off, over and over.
  if (!mayRun(command) || (event.repeat && (command.worksInPlay || command.checked))) return;
  if (event.key.startsWith('Arrow') && !event.repeat) joinEditsWhileHeld();
  run(command);
}

export function listenToInput(): void {
  returnKeysAfterChoices();
  guardAgainstStrayInput();
  addEventListener('keydown', handleShortcut);
}
