// A key that is held or struck twice, or a double click, never runs on to whatever has come up meanwhile.
import { ownerOf, TEXT_FIELD, type KeyOwner } from './focus.ts';

/** As long as a double click may take by default. */
export const DOUBLE_PRESS_MS = 500;
/** On the canvas, these make or destroy something. */
const WEIGHTY_KEYS = new Set(['Enter', 'Delete', 'Backspace']);

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardKeys(): void {
  let first: { key: string; owner: KeyOwner; time: number } | undefined;
  const runsOn = ({ key, repeat, timeStamp }: KeyboardEvent, owner: KeyOwner): boolean => {
    if (!WEIGHTY_KEYS.has(key) || key !== first?.key) return false;
    if (repeat) return key === 'Enter' ? !document.querySelector('textarea:focus') : owner !== first.owner;
    return owner === 'canvas' && ['field', 'gesture'].includes(first.owner) && timeStamp - first.time < DOUBLE_PRESS_MS;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const owner = ownerOf(event.key);
    if (runsOn(event, owner)) swallow(event);
    else first = { key: event.key, owner, time: event.timeStamp };
  };
  addEventListener('keydown', onKeyDown, true);
  addEventListener('pointerdown', () => (first = undefined), true);
}

function guardClicks(): void {
  let first: Element | null = null;
  const runsOn = ({ type, detail, target }: MouseEvent): boolean => {
    const control = (target as Element).closest('button, input, select, label, [role]');
    if (type === 'mousedown' && detail === 1) first = control;
    // A label passes its click on to its control.
    const isSame = control === first || (first instanceof HTMLLabelElement && control === first.control);
    return detail > 1 && (!isSame || Boolean(control?.matches('[data-destroys]')));
  };
  // The canvas has begun a gesture by now, and needs to hear that it must give it up.
  addEventListener('mousedown', (event) => runsOn(event) && event.preventDefault(), true);
  for (const type of ['click', 'dblclick'] as const)
    addEventListener(type, (event) => runsOn(event) && swallow(event), true);
}

/** On Linux the middle button pastes as it comes up, which only a text field wants. */
function guardMiddleButton(): void {
  addEventListener('pointerup', (event) => {
    if (event.button === 1 && !(event.target as Element).matches(TEXT_FIELD)) event.preventDefault();
  });
}

export function guardAgainstStrayInput(): void {
  guardKeys();
  guardClicks();
  guardMiddleButton();
}
