import { Command as List } from 'cmdk';
import { useState, type ReactNode } from 'react';
import { allCommands, isEnabled, runCommand } from '../commands/registry.ts';
import { MENUS, type Command } from '../state/command.ts';
import { studio } from '../state/store.ts';
import { Dialog } from '../widgets/Dialog.tsx';
import { CommandFace } from '../widgets/MenuEntries.tsx';
import './palette.css';

/** What other editors call these commands, and what a switch does the other way. */
const OTHER_NAMES: Partial<Record<string, string>> = {
  'tool.room': 'brush dig',
  'tool.passage': 'brush dig corridor tunnel',
  'tool.wall': 'eraser',
  'tool.marker': 'entity object spawn',
  'tool.pan': 'hand scroll',
  'edit.delete': 'erase remove',
  'edit.duplicate': 'clone',
  'brush.ellipse': 'circle oval',
  'brush.rect': 'square box',
  'brush.stroke': 'pencil',
  'brush.line': 'polyline',
  'flip.horizontally': 'mirror',
  'flip.vertically': 'mirror',
  'rotate.left': 'turn',
  'rotate.right': 'turn',
  'points.edit': 'vertex vertices nodes',
  'align.middles': 'centres',
  'zoom.level': 'centre fit',
  'zoom.selection': 'centre focus',
  'layer.lock': 'unlock',
  'layer.hide': 'show unhide visible',
};

/** The studio's own spelling of what is typed. */
function respelled(text: string): string {
  return text.replaceAll('center', 'centre').replaceAll('color', 'colour');
}

function searchedText(command: Command): string {
  return `${command.menu} ${fullLabel(command)} ${OTHER_NAMES[command.id] ?? ''}`.toLowerCase();
}

function fullLabel({ submenu, label }: Command): string {
  return submenu && !label.startsWith(submenu) ? `${submenu}: ${label}` : label;
}

/** Every word must occur, plural or not. Commands that can run come first, then those that start with the text. */
function matching(search: string): Command[] {
  const text = respelled(search.trim().toLowerCase());
  const words = text.split(/\s+/).map((word) => word.replace(/(?<=.{3})s$/, ''));
  const rank = (command: Command): number =>
    (isEnabled(command) ? 0 : 100) +
    (command.label.toLowerCase().startsWith(text) ? 0 : 10) +
    MENUS.indexOf(command.menu);
  return allCommands()
    .filter((command) => words.every((word) => searchedText(command).includes(word)))
    .sort((a, b) => rank(a) - rank(b));
}

export function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const [search, setSearch] = useState('');
  const commands = matching(search);
  return (
    <Dialog title="Find a command" className="palette" width={520} onClose={onClose}>
      <List label="Find a command" shouldFilter={false} loop vimBindings={false}>
        <List.Input className="input" placeholder="Find a command…" value={search} onValueChange={setSearch} />
        {commands.length === 0 && <output className="muted">No command matches.</output>}
        <List.List label="Commands" hidden={commands.length === 0}>
          {commands.map((command) => (
            <List.Item
              key={command.id}
              value={command.id}
              className="menu-item"
              disabled={!isEnabled(command)}
              onSelect={() => {
                onClose();
                runCommand(command.id);
              }}
            >
              <span className="palette-menu muted">{command.menu}</span>
              <CommandFace id={command.id} label={fullLabel(command)} checked={command.checked?.(studio())} />
            </List.Item>
          ))}
        </List.List>
      </List>
    </Dialog>
  );
}
