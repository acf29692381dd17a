import type { Host } from '../host.ts';
import type { MenuCommand, MenuEntry } from '../menu.ts';
import type { Bridge } from './bridge.ts';
import type { Call } from './calls.ts';

const TEXT_FIELD = 'textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [type=color])';

function isTyping(): boolean {
  return document.activeElement?.matches(TEXT_FIELD) ?? false;
}

function commandsIn(entries: MenuEntry[]): MenuCommand[] {
  return entries.flatMap((entry) => (entry === 'separator' ? [] : 'items' in entry ? commandsIn(entry.items) : entry));
}

/** The Edit menu's items act on the text while a field has the focus, and on the project otherwise. */
export function nativeMenu(bridge: Bridge, call: Call): NonNullable<Host['menu']> {
  let commands: MenuCommand[] = [];
  return {
    show(menus) {
      commands = commandsIn(menus);
      return call('showMenu', menus);
    },
    onCommand(listener) {
      const unsubscribe = bridge.subscribe((event) => {
        if (event.type !== 'command') return;
        const command = commands.find(({ id }) => id === event.id);
        const role = command?.textRole;
        if (isTyping() && (role === 'undo' || role === 'redo' || role === 'selectAll')) void call('editText', role);
        else if (command?.enabled) listener(command.id);
      });
      // Cut, Copy and Paste are the system's own items, which reach the page as clipboard events.
      const listening = new AbortController();
      for (const role of ['cut', 'copy', 'paste'] as const) {
        const route = (event: Event): void => {
          const command = commands.find(({ textRole }) => textRole === role);
          const copyingText = role === 'copy' && getSelection()?.isCollapsed === false;
          if (!command?.enabled || event.defaultPrevented || isTyping() || copyingText) return;
          event.preventDefault();
          listener(command.id);
        };
        addEventListener(role, route, { signal: listening.signal });
      }
      return () => {
        unsubscribe();
        listening.abort();
      };
    },
  };
}
