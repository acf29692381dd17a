import type { WindowState } from '../../../host/host.ts';
import { host } from '../../state/host.ts';
import { notifyError } from '../../state/notify.ts';
import { isUnsaved, studio, useStudio } from '../../state/store.ts';
import { useOpenFile } from './open-file.ts';
import { listRecentProjects } from './recent.ts';
import { updateRecovery } from './recovery.ts';
import { useUnfinished } from './unfinished-exports.tsx';

/** The mark of a field that holds text which the project does not have yet. */
const TYPING = 'data-typing';

let shown: WindowState | undefined;

function show(): void {
  const { name, file } = useOpenFile.getState();
  const unsaved = isUnsaved(studio());
  const title = `${unsaved ? '• ' : ''}${name} – Karst`;
  const edited = unsaved || useUnfinished.getState() > 0 || document.querySelector(`[${TYPING}]`) !== null;
  const isOtherFile = !shown || file?.id !== shown.file?.id;
  if (title === shown?.title && edited === shown.edited && !isOtherFile) return;
  shown = { title, edited, file };
  host
    .setWindowState(shown)
    .then(() => (isOtherFile ? listRecentProjects() : undefined))
    .catch(notifyError);
}

/** A window that is not marked as edited closes at once, so the mark stays until the recovery copy has gone. */
function follow(): void {
  if (shown?.edited && !isUnsaved(studio())) void updateRecovery().then(show);
  else show();
}

/** Keeps the host told of the title, the open file, and whether closing would lose anything. */
export function reportWindowState(): void {
  useStudio.subscribe(follow);
  useOpenFile.subscribe(follow);
  useUnfinished.subscribe(follow);
  new MutationObserver(follow).observe(document.body, { subtree: true, attributeFilter: [TYPING] });
  show();
}
