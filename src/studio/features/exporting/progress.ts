import { create } from 'zustand';
import { notify } from '../../state/notify.ts';

interface RunningExport {
  controller: AbortController;
  file: string | undefined;
  percent: number;
}

export const useRunningExport = create<RunningExport | undefined>(() => undefined);

export function showProgress(controller: AbortController, file: string | undefined, share: number): void {
  const percent = Math.floor(share * 100);
  const shown = useRunningExport.getState();
  const isNews = !shown || shown.file !== file || shown.percent !== percent;
  // A worker's last reports can arrive after its export has ended.
  if (isNews && !controller.signal.aborted) useRunningExport.setState({ controller, file, percent });
}

export function hideProgress(): void {
  useRunningExport.setState(undefined);
}

export function cancelExport(): void {
  useRunningExport.getState()?.controller.abort();
  notify('The export was cancelled.', { description: 'Files that it had not finished are as they were.' });
}
