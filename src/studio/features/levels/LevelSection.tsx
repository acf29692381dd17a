import type { ReactNode } from 'react';
import { seenFrom } from '../../../core/editing/placements/edits.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import { editLevel } from '../../state/history.ts';
import { committedLevel, openedPrefab, studio, useStudio } from '../../state/store.ts';
import { CommandButton } from '../../widgets/Button.tsx';
import { NumberField, SegmentedField, TextField } from '../../widgets/fields.tsx';
import { Section } from '../../widgets/Section.tsx';
import { nameLevel, resizeOpenLevel } from './actions.ts';

const VIEWS = [
  { value: 'top', label: 'Top' },
  { value: 'side', label: 'Side' },
] as const;

export function LevelSection(): ReactNode {
  const { id, name, width, height, tileSize, view } = useStudio(committedLevel);
  const noun = useStudio((state) => (openedPrefab(state) ? 'Prefab' : 'Level'));
  const side = { integer: true, min: 1, max: LIMITS.levelSide };
  const resize = (maxX: number, maxY: number): boolean => resizeOpenLevel({ minX: 0, minY: 0, maxX, maxY });
  const actions = ['level.resize', 'level.fit'].map((command) => <CommandButton key={command} command={command} />);
  return (
    <Section key={id} title={noun} actions={actions}>
      <TextField label={`${noun} name`} value={name} onChange={(typed) => nameLevel(id, typed)} />
      <div className="pair">
        <NumberField label="Width" {...side} value={width} onChange={(cells) => resize(cells, height)} />
        <NumberField label="Height" {...side} value={height} onChange={(cells) => resize(width, cells)} />
      </div>
      <NumberField
        label="Tile size"
        hint="Pixels a tile in exports"
        after={<span className="muted">px</span>}
        integer
        min={1}
        max={LIMITS.tileSize}
        value={tileSize}
        onChange={(pixels) => editLevel('Change tile size', (level) => ({ ...level, tileSize: pixels }))}
      />
      <SegmentedField
        label="Seen from"
        value={view}
        options={VIEWS}
        onChange={(next) => editLevel('Change view', (level) => seenFrom(studio().project, level, next))}
      />
    </Section>
  );
}
