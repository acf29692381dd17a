import type { PickedFolder } from '../../../host/host.ts';
import { host } from '../../state/host.ts';
import { studio } from '../../state/store.ts';

/** A folder that the project cannot name, as before its first save. It lasts while that project is open. */
let unnamed: { folder: PickedFolder; opened: number } | undefined;

export function rememberDestination(folder: PickedFolder): void {
  unnamed = folder.relativePath === undefined ? { folder, opened: studio().opened } : undefined;
}

/** Where the open project exports, if the user has agreed to it on this computer. `ask` lets the host ask them. */
export async function savedDestination(options: { ask: boolean }): Promise<PickedFolder | undefined> {
  const { opened, project } = studio();
  if (unnamed?.opened === opened) return unnamed.folder;
  const relativePath = project.export?.folder;
  const folder = await host.savedExportFolder(relativePath, options);
  return folder && { ...folder, relativePath };
}
