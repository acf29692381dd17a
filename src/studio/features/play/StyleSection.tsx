import type { ReactNode } from 'react';
import { STYLES } from '../../../core/project/schema/project.ts';
import { edit } from '../../state/history.ts';
import { useStudio } from '../../state/store.ts';
import { SelectField } from '../../widgets/fields.tsx';
import { optionsOf } from '../../widgets/inputs.tsx';
import { Section } from '../../widgets/Section.tsx';

export function StyleSection(): ReactNode {
  return (
    <Section title="Project">
      <SelectField
        label="Style"
        hint="Decides the picture and the collision in play, checks and exports"
        value={useStudio(({ project }) => project.style)}
        options={optionsOf(STYLES)}
        onChange={(style) => edit('Change style', (project) => ({ ...project, style }))}
      />
    </Section>
  );
}
