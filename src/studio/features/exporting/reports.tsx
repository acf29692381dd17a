import type { ReactNode } from 'react';
import { describeConflict, type Conflict } from '../../../core/formats/folder/conflicts.ts';
import type { WriteReport } from '../../../core/formats/folder/write-export.ts';
import { counted } from '../../../core/project/names.ts';
import { notify } from '../../state/notify.ts';
import { Button } from '../../widgets/Button.tsx';
import { ask, Dialog, openDialog } from '../../widgets/Dialog.tsx';
import type { WriteChoices } from './export.worker.ts';
import { ReportList } from './ReportList.tsx';

const CONFLICTS_NAMED = 12;

/** `total` counts the export's files. Gives undefined if the user wants nothing written. */
export function askAboutConflicts(
  place: string,
  conflicts: Conflict[],
  total: number,
): Promise<WriteChoices | undefined> {
  const lines = conflicts.slice(0, CONFLICTS_NAMED).map((conflict) => `${describeConflict(conflict)}.`);
  if (conflicts.length > lines.length) lines.push(`And ${conflicts.length - lines.length} more.`);
  const skip = conflicts.map(({ name }) => name);
  return ask<WriteChoices | undefined>({
    title: `Replace ${counted(conflicts.length, 'file')}?`,
    description: `In ${place}:\n\n${lines.join('\n')}\n\nWhat is replaced cannot be brought back.`,
    answers: [
      { value: undefined, label: 'Cancel' },
      ...(total > conflicts.length ? [{ value: { skip }, label: 'Export only the others' }] : []),
      { value: { force: true }, label: 'Replace', variant: 'danger' },
    ],
  });
}

interface ReportProps {
  place: string;
  report: WriteReport;
  notes: readonly string[];
  close: () => void;
}

function ReportDialog({ place, report, notes, close }: ReportProps): ReactNode {
  const footer = (
    <Button variant="primary" onClick={close}>
      Done
    </Button>
  );
  return (
    <Dialog title="Export report" description={place} width={520} footer={footer} onClose={close}>
      <ReportList title="Notes" kind="note" items={notes} />
      <ReportList title="Left over from an earlier export, and safe to delete" kind="file" items={report.leftovers} />
      <ReportList title="Written" kind="file" items={report.written} />
      <ReportList title="Already up to date" kind="file" items={report.unchanged} />
    </Dialog>
  );
}

export function reportExport(place: string, report: WriteReport, notes: readonly string[]): void {
  const { written, leftovers } = report;
  const lastName = place.split(/[\\/]/).at(-1);
  const headline =
    written.length > 0
      ? `Exported ${counted(written.length, 'file')} to ${lastName}`
      : `Nothing new to export to ${lastName}`;
  const remarks = [
    leftovers.length > 0 && `${counted(leftovers.length, 'file')} left over from an earlier export.`,
    notes.length > 1 ? `${notes.length} notes on what was left out or changed.` : notes[0],
  ];
  const showDetails = (): void => openDialog((close) => <ReportDialog {...{ place, report, notes, close }} />);
  notify(headline, {
    description: remarks.filter(Boolean).join(' '),
    action: { label: 'Details', onClick: showDetails },
  });
}
