import type { ReactNode } from 'react';
import type { Copy } from '../../../host/host.ts';
import { DISCARDED_DAYS } from '../../../host/saving.ts';
import { host } from '../../state/host.ts';
import { notifyError } from '../../state/notify.ts';
import { Button } from '../../widgets/Button.tsx';
import { Dialog, openDialog } from '../../widgets/Dialog.tsx';
import { describeTime, openCopy } from './copies.ts';
import { inTurn, useOpenFile } from './open-file.ts';

function groupOf(copy: Copy): string {
  if (copy.kind === 'discarded') return `Discarded work, kept for ${DISCARDED_DAYS} days`;
  return copy.kind === 'recovery' ? 'Unsaved work' : (copy.file?.label ?? copy.name);
}

function BackupsDialog({ copies, onClose }: { copies: Copy[]; onClose: () => void }): ReactNode {
  const open = (copy: Copy): void => {
    onClose();
    inTurn(() => openCopy(copy)).catch(notifyError);
  };
  const description =
    copies.length > 0
      ? 'Each save keeps the version that it replaces. A backup opens as a separate project.'
      : 'There are none yet. Each save keeps the version that it replaces.';
  return (
    <Dialog title="Backups" description={description} width={520} onClose={onClose}>
      {[...Map.groupBy(copies, groupOf)].map(([group, members]) => (
        <section key={group} className="file-group" aria-label={group}>
          <h3>{group}</h3>
          {members.map((copy) => (
            <div key={copy.id} className="list-row">
              <span className="grow truncate">
                {copy.kind !== 'backup' && `${copy.name}, `}
                {describeTime(copy)}
              </span>
              <Button variant="quiet" onClick={() => open(copy)}>
                {copy.kind === 'recovery' ? 'Recover' : 'Open'}
              </Button>
            </div>
          ))}
        </section>
      ))}
    </Dialog>
  );
}

export async function showBackups(): Promise<void> {
  const openId = useOpenFile.getState().file?.id;
  const rank = ({ kind, file }: Copy): number =>
    ({ recovery: 0, discarded: 1, backup: file?.id === openId ? 2 : 3 })[kind];
  const copies = (await host.copies()).toSorted((a, b) => rank(a) - rank(b));
  openDialog((close) => <BackupsDialog copies={copies} onClose={close} />);
}
