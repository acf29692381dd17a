/** Enter, Space and the arrows act on the level only while no control has the focus. */
export function focusCanvas(): void {
  document.querySelector<HTMLElement>('.level-canvas')?.focus();
}
