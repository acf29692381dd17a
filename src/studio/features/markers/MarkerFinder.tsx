import { Command } from 'cmdk';
import { useMemo, useState, type ReactNode } from 'react';
import { markerLabel } from '../../../core/editing/objects/marker-kind.ts';
import { withAllCopiesExpanded } from '../../../core/generators/placing/copies.ts';
import { markerTypeNamed } from '../../../core/project/marker-types.ts';
import type { Marker } from '../../../core/project/schema/marker.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { studio } from '../../state/store.ts';
import { Dialog, openDialog } from '../../widgets/Dialog.tsx';
import { MarkerBadge } from './icons.tsx';

const MOST_LISTED = 60;

interface Search {
  title: string;
  /** Markers of this type come first. */
  likelyType?: string;
  without?: ReadonlySet<string>;
  onChoose: (level: Level, marker: Marker) => void;
}

function MarkerFinder({ title, likelyType, without, onChoose, close }: Search & { close: () => void }): ReactNode {
  const [query, setQuery] = useState('');
  const [{ project, levelId }] = useState(studio);
  const candidates = useMemo(() => {
    const rank = (level: Level, { type }: Marker): number =>
      (type === likelyType ? 0 : 2) + (level.id === levelId ? 0 : 1);
    // A prefab's own markers can be referred to only from within it.
    const { levels, prefabs = [] } = withAllCopiesExpanded(project);
    return [...levels, ...prefabs.filter(({ id }) => id === levelId)]
      .flatMap((level) => level.markers.map((marker) => ({ level, marker, rank: rank(level, marker) })))
      .filter(({ marker }) => !without?.has(marker.id))
      .sort((a, b) => a.rank - b.rank);
  }, [project, levelId, likelyType, without]);
  const words = query.toLowerCase().split(/\s+/);
  const found = candidates.filter(({ level, marker }) => {
    const text = `${marker.name} ${marker.type} ${level.name}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return (
    <Dialog title={title} width={480} onClose={close}>
      <Command className="stack marker-finder" label="Search markers" shouldFilter={false}>
        <Command.Input className="input" placeholder="Name, type or level" value={query} onValueChange={setQuery} />
        <Command.List label="Markers">
          {found.slice(0, MOST_LISTED).map(({ level, marker }) => (
            <Command.Item
              key={marker.id}
              value={marker.id}
              className="list-row marker-row"
              onSelect={() => {
                close();
                onChoose(level, marker);
              }}
            >
              <MarkerBadge type={markerTypeNamed(project, marker.type)} />
              <span className="grow truncate">{markerLabel(marker)}</span>{' '}
              <span className="muted truncate">
                {level.name} · {Math.floor(marker.x)}, {Math.floor(marker.y)}
              </span>
            </Command.Item>
          ))}
        </Command.List>
        <output className="muted">
          {found.length === 0 && 'No marker matches.'}
          {found.length > MOST_LISTED &&
            `${MOST_LISTED} of ${found.length.toLocaleString('en')}. Type to narrow them down.`}
        </output>
      </Command>
    </Dialog>
  );
}

export function chooseMarker(search: Search): void {
  openDialog((close) => <MarkerFinder {...search} close={close} />);
}
