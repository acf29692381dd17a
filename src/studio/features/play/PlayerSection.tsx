import type { ReactNode } from 'react';
import { playerOf, playerSchema } from '../../../core/project/schema/player.ts';
import { edit } from '../../state/history.ts';
import { useStudio } from '../../state/store.ts';
import { NumberField } from '../../widgets/fields.tsx';
import { Section } from '../../widgets/Section.tsx';

const FIELDS = [
  { key: 'width', label: 'Width', 'aria-label': 'Player width', step: 0.1 },
  { key: 'height', label: 'Height', 'aria-label': 'Player height', step: 0.1 },
  { key: 'speed', label: 'Speed', step: 1 },
  { key: 'jump', label: 'Jump', step: 0.5 },
] as const;

export function PlayerSection(): ReactNode {
  const player = useStudio(({ project }) => playerOf(project));
  return (
    <Section title="Player">
      <div className="pair">
        {FIELDS.map(({ key, ...field }) => {
          const schema = playerSchema.shape[key];
          return (
            <NumberField
              key={key}
              {...field}
              hint={schema.description}
              min={schema.unwrap().minValue!}
              max={schema.unwrap().maxValue!}
              value={player[key]}
              onChange={(value) =>
                edit('Change player', (project) => ({ ...project, player: { ...player, [key]: value } }))
              }
            />
          );
        })}
      </div>
    </Section>
  );
}
