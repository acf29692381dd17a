import { create } from 'zustand';
import type { ProjectFile } from '../../../host/host.ts';
import { setCommands } from '../../commands/registry.ts';
import type { Command } from '../../state/command.ts';
import { host } from '../../state/host.ts';
import { inTurn } from './open-file.ts';
import { openProject } from './open.ts';

const PLACE = { menu: 'File', group: 'open', submenu: 'Open recent' } as const;

export const useRecentProjects = create<ProjectFile[]>(() => []);

export function recentCommandId(index: number): string {
  return `file.recent.${index}`;
}

export async function listRecentProjects(): Promise<void> {
  const files = await host.recentProjects();
  const byName = Map.groupBy(files, ({ name }) => name);
  const commands = files.map((file, index): Command => {
    const label = byName.get(file.name)!.length > 1 ? file.label : file.name;
    return { ...PLACE, id: recentCommandId(index), label, run: () => inTurn(() => openProject(file)) };
  });
  const clear: Command = {
    ...PLACE,
    id: 'file.recent.clear',
    label: 'Clear recent projects',
    enabled: () => files.length > 0,
    run: () => host.clearRecentProjects().then(listRecentProjects),
  };
  useRecentProjects.setState(files, true);
  setCommands('recent', [...commands, clear]);
}
