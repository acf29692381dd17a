import type { ReactNode } from 'react';
import { fittedBox } from '../../../core/editing/pictures/reference.ts';
import { committedLevel, currentLevel, studio, useStudio } from '../../state/store.ts';
import { Button, CommandButton } from '../../widgets/Button.tsx';
import { SliderField } from '../../widgets/fields.tsx';
import { Section } from '../../widgets/Section.tsx';
import { changeReference } from './actions.ts';
import { useShownReference } from './shown-reference.ts';

export function ReferenceSection(): ReactNode {
  const reference = useStudio((state) => currentLevel(state).reference);
  const { bitmap, problem } = useShownReference();
  if (!reference) {
    return (
      <Section title="Pictures">
        <CommandButton command="reference.set">Choose reference picture…</CommandButton>
        <CommandButton command="picture.import">Import as a painting…</CommandButton>
      </Section>
    );
  }
  const actions = ['lock', 'hide', 'set', 'remove'].map((id) => <CommandButton key={id} command={`reference.${id}`} />);
  const fit = (): void => changeReference('Fit reference picture', { ...fittedBox(committedLevel(studio()), bitmap!) });
  return (
    <Section title="Reference picture" actions={actions}>
      {problem && <p className="problem">{problem}</p>}
      <SliderField
        label="Opacity"
        min={0}
        max={100}
        integer
        value={Math.round(reference.opacity * 100)}
        onChange={(percent) => changeReference('Change opacity', { opacity: percent / 100 })}
      />
      <div className="row">
        <CommandButton command="reference.place" className="grow">
          Move
        </CommandButton>
        <Button className="grow" disabled={reference.locked || !bitmap} onClick={fit}>
          Fit to level
        </Button>
        <CommandButton command="reference.trace" className="grow">
          Trace…
        </CommandButton>
      </div>
    </Section>
  );
}
