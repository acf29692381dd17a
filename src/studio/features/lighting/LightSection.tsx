import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { DEFAULT_AMBIENT_COLOR } from '../../../core/project/scenery.ts';
import { editLevel } from '../../state/history.ts';
import { usePreferences } from '../../state/preferences.ts';
import { currentLevel, useStudio } from '../../state/store.ts';
import { ColorField, SliderField, SwitchField } from '../../widgets/fields.tsx';
import { Section } from '../../widgets/Section.tsx';

export function LightSection(): ReactNode {
  const [ambient = 1, tint = DEFAULT_AMBIENT_COLOR] = useStudio(
    useShallow((state) => [currentLevel(state).ambient, currentLevel(state).ambientColor] as const),
  );
  const showsDarkness = usePreferences(({ darkness }) => darkness);
  return (
    <Section title="Light">
      <SliderField
        label="Ambient"
        hint="Below 100, the level is dark but for its light markers, glowing props and lava"
        min={0}
        max={100}
        integer
        value={Math.round(ambient * 100)}
        onChange={(percent) =>
          editLevel('Change ambient light', (level) => ({
            ...level,
            ambient: percent < 100 ? percent / 100 : undefined,
          }))
        }
      />
      {ambient < 1 && (
        <>
          <ColorField
            label="Tint"
            hint="The colour of the dark"
            value={tint}
            onChange={(ambientColor) => editLevel('Change ambient tint', (level) => ({ ...level, ambientColor }))}
          />
          <SwitchField
            label="Darkness"
            hint="Show it while editing. Play and pictures always have it."
            value={showsDarkness}
            onChange={(darkness) => usePreferences.setState({ darkness })}
          />
        </>
      )}
    </Section>
  );
}
