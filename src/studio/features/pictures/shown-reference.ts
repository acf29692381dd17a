import { create } from 'zustand';
import type { Picture } from '../../../core/project/schema/picture.ts';
import { currentLevel, studio, useStudio, type StudioState } from '../../state/store.ts';
import { runOnce } from '../../workers/job-worker.ts';
import { startPictureWorker } from './start-picture-worker.ts';

/** The open level's reference picture once it is decoded, or why it cannot be. Only this one is kept in memory. */
export const useShownReference = create<{ bitmap?: ImageBitmap; problem?: string }>(() => ({}));

export function referencePicture(state: StudioState): Picture | undefined {
  const { reference } = currentLevel(state);
  return state.project.pictures.find(({ id }) => id === reference?.picture);
}

export function followReference(): void {
  let wanted: Picture | 'missing' | 'none' = 'none';
  let stop = (): void => {};
  const follow = (state: StudioState): void => {
    const picture = referencePicture(state);
    const now = currentLevel(state).reference ? (picture ?? 'missing') : 'none';
    if (now === wanted) return;
    wanted = now;
    stop();
    useShownReference.setState({}, true);
    if (now === 'none') return;
    const worker = startPictureWorker();
    stop = () => worker.stop();
    runOnce(worker, (jobs) => jobs.show(picture)).then(
      (bitmap) => useShownReference.setState({ bitmap }),
      (error: Error) => useShownReference.setState({ problem: error.message }),
    );
  };
  follow(studio());
  useStudio.subscribe(follow);
}
