import { host } from '../../host/current.ts';
import type { WindowState } from '../../host/host.ts';
import { runMenuCommand } from '../commands/keyboard.ts';
import { watchMenus } from '../commands/menus.ts';
import { isUnsaved, studio, useStudio } from '../state/store.ts';
import { notifyError } from '../ui/notify.ts';
import { offerRecovery } from './copies.ts';
import { inTurn, useOpenFile } from './open-file.ts';
import { openProject } from './open.ts';
import { followFile } from './other-writers.ts';
import { listRecentProjects } from './recent.ts';
import { abandonRecovery, keepRecovery, updateRecovery } from './recovery.ts';
import { mayLeave } from './save.ts';

let shown: WindowState | undefined;

function showWindowState(): void {
  const { name, file } = useOpenFile.getState();
  const edited = isUnsaved(studio());
  const title = `${edited ? '• ' : ''}${name} – Karst`;
  const isOtherFile = !shown || file?.id !== shown.file?.id;
  if (title === shown?.title && !isOtherFile) return;
  shown = { title, edited, file };
  host
    .setWindowState(shown)
    .then(() => (isOtherFile ? listRecentProjects() : undefined))
    .catch(notifyError);
}

/** A window that is not marked as edited closes at once, so the mark stays until the recovery copy has gone. */
function followState(): void {
  if (shown?.edited && !isUnsaved(studio())) void updateRecovery().then(showWindowState);
  else showWindowState();
}

async function mayClose(): Promise<boolean> {
  if (!(await mayLeave())) return false;
  await abandonRecovery();
  return true;
}

/** Pictures are another feature's to take. A browser would leave the studio to show a file that nothing took. */
function takeDroppedProjects(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    if (files.length > 0) event.preventDefault();
    const item = files.find(({ type }) => !type.startsWith('image/'));
    if (!item) return;
    host
      .droppedProject(item)
      .then((file) => inTurn(() => openProject(file)))
      .catch(notifyError);
  });
}

async function begin(): Promise<void> {
  const launched = await host.connect({
    command: runMenuCommand,
    open: (file) => void inTurn(() => openProject(file)).catch(notifyError),
    fileTouched: () => void inTurn(followFile),
    mayClose: () => inTurn(mayClose),
  });
  if (launched) await openProject(launched).catch(notifyError);
  useStudio.subscribe(followState);
  useOpenFile.subscribe(followState);
  showWindowState();
  await offerRecovery(await host.copies());
}

export function connectToHost(): void {
  if (host.showMenus) {
    useStudio.setState({ nativeMenus: true });
    watchMenus((menus) => void host.showMenus!(menus).catch(notifyError));
  }
  keepRecovery();
  takeDroppedProjects();
  inTurn(begin).catch(notifyError);
}
