import { ContextMenu } from 'radix-ui';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { menuEntries } from '../commands/menus.ts';
import { runCommand } from '../commands/registry.ts';
import type { Command } from '../state/command.ts';
import { studio } from '../state/store.ts';
import { TextInput } from './inputs.tsx';
import { MenuEntries } from './MenuEntries.tsx';
import { useRowDrag } from './row-drag.ts';
import './ordered-list.css';

interface Item {
  id: string;
  name: string;
}

interface OrderedListProps<T> {
  label: string;
  /** The commands are `<noun>.duplicate`, `<noun>.delete` and so on. They act on the current item. */
  noun: 'level' | 'layer';
  /** From the top down. */
  items: readonly T[];
  currentId: string | undefined;
  menu: Command[];
  onChoose: (id: string) => void;
  onRename: (id: string, name: string) => void;
  onMove: (id: string, rowsDown: number) => void;
  picture?: (item: T) => ReactNode;
  detail: (item: T) => ReactNode;
  /** Buttons at the end of a row. Only the current row's are in the tab order. */
  toggles?: (item: T, tabIndex: number) => ReactNode;
}

/** A component, so that the commands' state is read when the menu opens. */
function MenuItems({ commands }: { commands: Command[] }): ReactNode {
  return (
    <MenuEntries
      parts={ContextMenu}
      entries={menuEntries(commands.map((command) => ({ ...command, submenu: undefined })))}
    />
  );
}

/** Named rows that are chosen, renamed and reordered, by pointer or by keys. */
export function OrderedList<T extends Item>(props: OrderedListProps<T>): ReactNode {
  const { label, noun, items, currentId, onChoose, onRename, onMove } = props;
  const list = useRef<HTMLUListElement>(null);
  const [renamingId, setRenamingId] = useState<string>();
  const { drag, startDrag } = useRowDrag(list, onMove);
  const currentButton = (): HTMLElement | null | undefined => list.current?.querySelector('[aria-current=true]');
  const keepingFocus = (action: () => void): void => {
    flushSync(action);
    currentButton()?.focus();
  };

  useEffect(() => {
    // Scrolling lays out the page, which can wait for the frame.
    requestAnimationFrame(() =>
      list.current?.querySelector('[data-current=true]')?.scrollIntoView({ block: 'nearest' }),
    );
  }, [currentId, items.length]);

  const actionFor = ({ key, altKey, repeat }: KeyboardEvent, { id }: T, index: number): (() => void) | undefined => {
    const to = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: items.length - 1 }[key];
    if (to !== undefined) return () => (altKey ? onMove(id, to - index) : onChoose(items[to]?.id ?? id));
    if (key === 'F2' || key === 'Enter') return () => setRenamingId(id);
    // With something selected on the canvas, Delete is meant for that, and takes the keys there.
    if (key === 'Delete' && !repeat && studio().selection.size === 0) return () => runCommand(`${noun}.delete`);
    return undefined;
  };

  const row = (item: T, index: number): ReactNode => {
    const current = item.id === currentId;
    const tabIndex = current ? 0 : -1;
    const dropSide =
      drag?.to === index && drag.to !== drag.from ? (drag.to < drag.from ? 'above' : 'below') : undefined;
    return (
      <li
        key={item.id}
        className="list-row"
        data-current={current}
        data-dragged={drag?.from === index || undefined}
        data-drop={dropSide}
        onContextMenuCapture={() => onChoose(item.id)}
      >
        {item.id === renamingId ? (
          <TextInput
            // oxlint-disable-next-line jsx-a11y/no-autofocus -- it takes the place of the focused row
            autoFocus
            aria-label={`Name of the ${noun}`}
            value={item.name}
            onChange={(name) => onRename(item.id, name)}
            onFocus={({ target }) => target.select()}
            onBlur={() => setRenamingId(undefined)}
            onKeyDown={(event) => {
              if (!['Enter', 'Escape'].includes(event.key) || event.nativeEvent.isComposing) return;
              event.preventDefault();
              keepingFocus(() => setRenamingId(undefined));
            }}
          />
        ) : (
          <button
            type="button"
            className="row-name"
            aria-current={current}
            data-keeps-keys
            tabIndex={tabIndex}
            onClick={() => onChoose(item.id)}
            onDoubleClick={() => setRenamingId(item.id)}
            onPointerDown={(event) => startDrag(event, item.id, index)}
            onKeyDown={(event) => {
              const action = actionFor(event, item, index);
              if (!action) return;
              event.preventDefault();
              keepingFocus(action);
            }}
          >
            {props.picture?.(item)}
            <span className="row-text">
              <span className="truncate" title={item.name}>
                {item.name}
              </span>{' '}
              <small className="muted truncate">{props.detail(item)}</small>
            </span>
          </button>
        )}
        {props.toggles?.(item, tabIndex)}
      </li>
    );
  };

  return (
    <ContextMenu.Root modal={false}>
      <ContextMenu.Trigger asChild>
        <ul ref={list} className={`ordered-list of-${noun}s`} aria-label={label}>
          {items.map(row)}
        </ul>
      </ContextMenu.Trigger>
      <ContextMenu.Content className="menu" collisionPadding={8} aria-label={`Actions for the ${noun}`}>
        <MenuItems commands={props.menu} />
      </ContextMenu.Content>
    </ContextMenu.Root>
  );
}
