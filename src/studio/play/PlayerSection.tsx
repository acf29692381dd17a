import type { ReactNode } from 'react';
import { playerOf, playerSchema } from '../../core/play/player.ts';
import { STYLES } from '../../core/project/schema.ts';
import { edit } from '../state/history.ts';
import { useStudio } from '../state/store.ts';
import { NumberField, SelectField } from '../ui/fields.tsx';
import { optionsOf } from '../ui/inputs.tsx';
import { Section } from '../ui/Section.tsx';

const FIELDS = [
  { key: 'width', label: 'Wide', step: 0.1 },
  { key: 'height', label: 'Tall', step: 0.1 },
  { key: 'speed', label: 'Speed', step: 1 },
  { key: 'jump', label: 'Jump', step: 0.5 },
] as const;

export function PlayerSection(): ReactNode {
  const player = useStudio(({ project }) => playerOf(project));
  const style = useStudio(({ project }) => project.style);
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
      <SelectField
        label="Style"
        hint="The project's style: it decides the picture and the collision in play, checks and exports."
        value={style}
        options={optionsOf(STYLES)}
        onChange={(next) => edit('Change style', (project) => ({ ...project, style: next }))}
      />
    </Section>
  );
}
