import { create } from 'zustand';
import type { Command } from '../state/command.ts';
import { contributed } from '../state/feature.ts';
import { finishGesture } from '../state/history.ts';
import { notifyError } from '../state/notify.ts';
import { studio, type StudioState } from '../state/store.ts';
import type { Tool } from '../state/tool.ts';
import { chooseTool } from './pointer.ts';

export const useChangingCommands = create<Record<string, Command[]>>(() => ({}));

/** For lists that change while the studio runs, such as recent files. Each call replaces that source's commands. */
export function setCommands(source: string, commands: Command[]): void {
  useChangingCommands.setState({ [source]: commands });
}

function toolCommand({ id, label, icon, key }: Tool): Command {
  const checked = ({ toolId }: StudioState): boolean => toolId === id;
  return {
    id: `tool.${id}`,
    label,
    menu: 'Tools',
    group: 'tools',
    keys: [key],
    icon,
    checked,
    run: () => chooseTool(id),
  };
}

export function allCommands(): Command[] {
  return [
    ...contributed('tools').map(toolCommand),
    ...contributed('commands'),
    ...Object.values(useChangingCommands.getState()).flat(),
  ];
}

export function commandById(id: string): Command | undefined {
  return allCommands().find((command) => command.id === id);
}

export function isEnabled(command: Command): boolean {
  return command.enabled?.(studio()) ?? true;
}

/** Play keeps the keys and the menus from whatever would act on the canvas, which is out of sight. */
export function isSuspended({ menu, worksInPlay }: Command): boolean {
  return Boolean(studio().stage?.ownsKeys) && menu !== 'File' && menu !== 'Help' && !worksInPlay;
}

/** Gives false if the gesture in progress keeps the command out: a stray key must not cost it. */
export function makeWayFor(command: Command): boolean {
  const { interaction } = studio();
  if (!interaction || command.worksInGesture) return true;
  if (!interaction.finish || command.menu === 'Arrange') return false;
  finishGesture();
  return isEnabled(command);
}

export function runCommand(id: string): void {
  const command = commandById(id);
  if (command && isEnabled(command) && makeWayFor(command)) Promise.try(() => command.run()).catch(notifyError);
}
