import { markerTypeNamed } from '../../../core/project/marker-types.ts';
import { counted } from '../../../core/project/names.ts';
import type { BrokenReference } from '../../../core/project/references.ts';
import { notify } from '../../state/notify.ts';
import { studio, useStudio } from '../../state/store.ts';
import { Dialog, openDialog } from '../../widgets/Dialog.tsx';
import { brokenNow } from './broken.ts';
import { MarkerBadge } from './icons.tsx';
import { showMarker } from './show-marker.ts';

const MOST_LISTED = 200;

export function openBrokenReferences(): void {
  const { references } = brokenNow(studio());
  openDialog((close) => (
    <Dialog
      title={counted(references.length, 'broken reference')}
      description="Choose one to go to its marker, then give the field a new target or clear it."
      width={520}
      onClose={close}
    >
      {references.slice(0, MOST_LISTED).map(({ level, marker, field, message }) => (
        <button
          key={`${marker.id} ${field}`}
          type="button"
          className="list-row marker-row"
          onClick={() => {
            close();
            showMarker(level, marker);
          }}
        >
          <MarkerBadge type={markerTypeNamed(studio().project, marker.type)} />
          <span className="grow">{message}</span>
          <span className="muted truncate">{level.name}</span>
        </button>
      ))}
      {references.length > MOST_LISTED && <p className="muted">These are the first {MOST_LISTED}.</p>}
    </Dialog>
  ));
}

function keyOf({ marker, field }: BrokenReference): string {
  return `${marker.id} ${field}`;
}

/** Tells the user at once when an edit, however it was made, takes away something that a marker refers to. */
export function announceBreakage(): void {
  let known = brokenNow(studio()).references;
  useStudio.subscribe((state, previous) => {
    const [before, now] = [known, brokenNow(state).references];
    known = now;
    if (now === before || state.opened !== previous.opened) return;
    const old = new Set(before.map(keyOf));
    const fresh = now.filter((reference) => !old.has(keyOf(reference)));
    if (fresh.length === 0) return;
    notify(`That left ${counted(fresh.length, 'broken reference')}.`, {
      description: `${fresh[0]!.level.name}: ${fresh[0]!.message}`,
      action: { label: 'Show', onClick: openBrokenReferences },
    });
  });
}
