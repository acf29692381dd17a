import { studio } from '../state/store.ts';

/** From the innermost outwards. A key goes to the first that is there and has a use for it. */
export type KeyOwner = 'popup' | 'field' | 'control' | 'stage' | 'gesture' | 'canvas';

const POPUP = '[role=dialog], [role=alertdialog], [role=menu]';
export const TEXT_FIELD = 'textarea, input:not([type=range], [type=checkbox], [type=color])';

export function focusedTextField(): HTMLElement | null {
  return document.querySelector(`:is(${TEXT_FIELD}):focus`);
}

export function popupIsOpen(): boolean {
  return document.querySelector(POPUP) !== null;
}

/** A field that holds no typing has nothing of its own to undo. */
function fieldTakes(shortcut: string): boolean {
  const field = focusedTextField();
  if (!field) return false;
  if (/^Mod\+(Shift\+)?[ZY]$/.test(shortcut)) return !field.matches('[data-settled]');
  return !shortcut.startsWith('Mod+') || /^Mod\+[ACVX]$/.test(shortcut);
}

function controlTakes(shortcut: string): boolean {
  if (shortcut.startsWith('Mod+') || shortcut === 'Escape') return false;
  if (shortcut.endsWith('Enter'))
    return document.querySelector(':is(button, a, input, select, [role=separator]):focus') !== null;
  return document.querySelector(shortcut.includes('Arrow') ? ':is(input, select):focus' : 'select:focus') !== null;
}

/** The one rule for who has a key. Lists and other widgets take theirs earlier, by preventing the event's default. */
export function ownerOf(shortcut: string): KeyOwner {
  if (popupIsOpen()) return 'popup';
  if (fieldTakes(shortcut)) return 'field';
  if (controlTakes(shortcut)) return 'control';
  if (studio().stage?.ownsKeys) return 'stage';
  return studio().interaction ? 'gesture' : 'canvas';
}

/** Gives the keys to the canvas, or to what stands in its place. */
export function focusCanvas(): void {
  document.querySelector<HTMLElement>('.stage [tabindex="0"]')?.focus();
}

let lastInWindow: HTMLElement | undefined;

/** For a dialog that has closed. What opened it may have gone, as a menu's item has. */
export function restoreFocus(opener: Element | null): void {
  if (document.activeElement !== document.body) return;
  const back = [opener, lastInWindow].find((each) => each?.isConnected && each !== document.body);
  if (back instanceof HTMLElement) back.focus();
  else focusCanvas();
}

/** A control that is worked by the pointer gives the keys back once it has been used. One reached by Tab keeps them. */
export function returnKeysAfterChoices(): void {
  /** Where the latest key went, or null if the pointer has been pressed since. */
  let keyed: EventTarget | null = null;
  const leave = (control: string): void => {
    if (document.activeElement?.matches(control) && !popupIsOpen()) focusCanvas();
  };
  addEventListener('pointerdown', () => (keyed = null), true);
  addEventListener('click', ({ detail }) => detail > 0 && leave('button:not([data-keeps-keys]), input[type=range]'));
  addEventListener('change', ({ target }) => target !== keyed && leave('select'));
  addEventListener(
    'keydown',
    ({ key, target }) => {
      // A list of options that closes on the same choice raises no event.
      if (!keyed && key !== 'Tab') leave('select:not(:open)');
      keyed = target;
    },
    true,
  );
  addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLElement && !target.closest(POPUP)) lastInWindow = target;
  });
}
