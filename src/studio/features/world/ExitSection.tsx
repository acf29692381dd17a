import { ArrowLeftRight } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { markerKind, markerLabel } from '../../../core/editing/objects/marker-kind.ts';
import { waysOf } from '../../../core/editing/world/exits.ts';
import { useSelected } from '../../state/selection.ts';
import { committedProject, useStudio } from '../../state/store.ts';
import { CommandButton } from '../../widgets/Button.tsx';
import { Section } from '../../widgets/Section.tsx';

/** Where the one selected exit leads, and whether there is a way back. */
export function ExitSection(): ReactNode {
  const id = useSelected(markerKind)[0]?.id;
  const project = useStudio(committedProject);
  const ways = useMemo(() => waysOf(project), [project]);
  const to = ways.find(({ from }) => from.marker.id === id)?.to;
  const isPair = ways.some((way) => way.from.marker === to?.marker && way.to.marker?.id === id);
  const arrival = to && `It leads to ${to.marker ? `“${markerLabel(to.marker)}” in ` : ''}“${to.level.name}”`;
  return (
    <Section title="Way back">
      <p className="muted">
        {arrival
          ? `${arrival}, ${isPair ? 'which leads back here' : 'one way'}.`
          : 'It leads nowhere, so it ends the game.'}
      </p>
      {!isPair && (
        <CommandButton command="exit.twoWay" icon={ArrowLeftRight}>
          Make two-way
        </CommandButton>
      )}
    </Section>
  );
}
