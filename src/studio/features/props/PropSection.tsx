import type { ReactNode } from 'react';
import { propWith, storedScale } from '../../../core/editing/dressing/prop-kind.ts';
import { counted } from '../../../core/project/names.ts';
import { propTraits, spriteNamed } from '../../../core/project/props.ts';
import type { Prop } from '../../../core/project/schema/dressing.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import { editSelected, sharedValue, useSelected } from '../../state/selection.ts';
import { useStudio } from '../../state/store.ts';
import { Field, SliderField } from '../../widgets/fields.tsx';
import { PicturePicker } from '../../widgets/PicturePalette.tsx';
import { Section } from '../../widgets/Section.tsx';
import { propKind } from './kind.ts';
import { spriteOption, spriteOptions } from './PropLibrary.tsx';
import { TintField, TraitFields } from './TraitFields.tsx';

function change(label: string, changesOf: (prop: Prop) => Partial<Prop>): void {
  editSelected(label, propKind, (prop) => propWith(prop, changesOf(prop)));
}

export function PropSection(): ReactNode {
  const props = useSelected(propKind);
  const owner = { sprites: useStudio(({ project }) => project.sprites) };
  const lacking = props.find(({ sprite }) => !spriteNamed(owner, sprite))?.sprite;
  const options = [...(lacking === undefined ? [] : [spriteOption(lacking)]), ...spriteOptions(owner)];
  return (
    <Section title={props.length === 1 ? 'Prop' : counted(props.length, 'prop')}>
      <Field label="Sprite">
        {(id) => (
          <PicturePicker
            id={id}
            label="Sprite"
            value={sharedValue(props, ({ sprite }) => sprite)}
            options={options}
            onChange={(sprite) => change('Change sprite', () => ({ sprite }))}
          />
        )}
      </Field>
      {lacking !== undefined && <p className="problem material-note">The project has no sprite “{lacking}”.</p>}
      <SliderField
        label="Scale"
        min={0.25}
        max={4}
        typedMin={LIMITS.leastPropScale}
        typedMax={LIMITS.propScale}
        step={0.05}
        value={sharedValue(props, ({ scaleX = 1 }) => scaleX)}
        onChange={(scale) =>
          change('Scale', ({ scaleX = 1, scaleY = 1 }) => ({
            scaleX: scale,
            scaleY: storedScale((scaleY * scale) / scaleX),
          }))
        }
      />
      <TintField value={props[0]?.tint} onChange={(tint) => change('Change tint', () => ({ tint }))} />
      <SliderField
        label="Opacity"
        min={0}
        max={1}
        step={0.05}
        value={sharedValue(props, ({ opacity = 1 }) => opacity)}
        onChange={(opacity) => change('Change opacity', () => ({ opacity }))}
      />
      <TraitFields
        traits={props.map((prop) => propTraits(owner, prop))}
        onChange={(label, changesOf) => change(label, (prop) => changesOf(propTraits(owner, prop)))}
      />
    </Section>
  );
}
