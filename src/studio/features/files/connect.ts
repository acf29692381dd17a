import { isPictureFile } from '../../../host/file-types.ts';
import { runMenuCommand } from '../../commands/keyboard.ts';
import { watchMenus } from '../../commands/menus.ts';
import { host } from '../../state/host.ts';
import { notifyError } from '../../state/notify.ts';
import { useStudio } from '../../state/store.ts';
import { offerRecovery } from './copies.ts';
import { inTurn } from './open-file.ts';
import { openProject } from './open.ts';
import { followFile } from './other-writers.ts';
import { abandonRecovery, keepRecovery } from './recovery.ts';
import { mayLeave } from './save.ts';
import { untilFinished } from './unfinished-exports.tsx';
import { reportWindowState } from './window-state.ts';

async function mayClose(): Promise<boolean> {
  if (!(await mayLeave()) || !(await untilFinished())) return false;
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
    const item = files.find((each) => !isPictureFile(each.getAsFile() ?? { name: '', type: each.type }));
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
  reportWindowState();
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
