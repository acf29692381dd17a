import { createProject } from '../../../core/project/create.ts';
import type { ReadProject } from '../../../core/project/file/parse.ts';
import type { ProjectFile } from '../../../host/host.ts';
import { replaceProject } from '../../state/history.ts';
import { host } from '../../state/host.ts';
import { notify } from '../../state/notify.ts';
import { isUnsaved, studio, useStudio } from '../../state/store.ts';
import { decode } from './decode.ts';
import { UNTITLED, useOpenFile, type OpenFile } from './open-file.ts';
import { mayLeave } from './save.ts';

export function showProject(
  { project, repairs, notes }: ReadProject,
  from: OpenFile,
  { unsaved = false, levelId = '' } = {},
): void {
  // Unrelated projects can have the same level ids.
  if (!from.file || from.file.id !== useOpenFile.getState().file?.id) useStudio.setState({ cameras: {}, levelId: '' });
  if (levelId) useStudio.setState({ levelId });
  const isAsOnDisk = !unsaved && repairs.length === 0;
  useOpenFile.setState({ ...from, base: isAsOnDisk ? project : undefined }, true);
  replaceProject(project, { unsaved: !isAsOnDisk });
  if (repairs.length > 0) notify(`${from.name} was mended. Save it to keep that.`, { description: repairs.join(' ') });
  if (notes) notify(`${from.name} is from an older Karst`, { description: notes.join(' ') });
}

export async function newProject(): Promise<void> {
  if (await mayLeave()) showProject({ project: createProject(), repairs: [] }, UNTITLED);
}

/** The file is read first, so that one which is refused costs no question and no work. */
export async function openProject(file: ProjectFile): Promise<void> {
  const { bytes, stamp } = await host.readProject(file);
  const read = await decode(file.name, bytes);
  const before = useOpenFile.getState();
  if (!(await mayLeave())) return;
  const now = useOpenFile.getState();
  const isOpenAlready = now.file?.id === file.id && !isUnsaved(studio()) && (now !== before || now.stamp === stamp);
  if (!isOpenAlready) showProject(read, { name: file.name, file: file.writable ? file : undefined, stamp });
}

export async function pickAndOpenProject(): Promise<void> {
  const file = await host.pickProject();
  if (file) await openProject(file);
}
