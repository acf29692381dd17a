import { create } from 'zustand';
import { Button } from '../../widgets/Button.tsx';
import { Dialog, openDialog } from '../../widgets/Dialog.tsx';

/** How many exports are under way or waiting. */
export const useUnfinished = create<number>(() => 0);

/** Keeps the window from closing unasked before `work` has settled. */
export async function finishBeforeClosing(work: Promise<void>): Promise<void> {
  useUnfinished.setState((count) => count + 1);
  await work.finally(() => useUnfinished.setState((count) => count - 1));
}

/** Gives true once nothing is left to finish or the user will not wait, and false if they choose to stay. */
export function untilFinished(): Promise<boolean> {
  if (useUnfinished.getState() === 0) return Promise.resolve(true);
  const { promise, resolve } = Promise.withResolvers<boolean>();
  const stopWatching = useUnfinished.subscribe((count) => count === 0 && resolve(true));
  const stay = (): void => resolve(false);
  const footer = (
    <>
      <Button onClick={stay}>Keep Karst open</Button>
      <Button variant="danger" onClick={() => resolve(true)}>
        Close now
      </Button>
    </>
  );
  openDialog((close) => {
    void promise.then(close).then(stopWatching);
    return (
      <Dialog title="Finishing an export" description="Karst closes when it is done." footer={footer} onClose={stay} />
    );
  });
  return promise;
}
