import type { ReactNode } from 'react';
import type { PropTraits } from '../../../core/project/props.ts';
import type { PropLight } from '../../../core/project/schema/dressing.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import { sharedValue } from '../../state/selection.ts';
import { ColorField, SliderField, SwitchField } from '../../widgets/fields.tsx';

const DARK: PropLight = { color: '#ffb060', radius: 0 };

interface TraitFieldsProps {
  traits: PropTraits[];
  /** `change` gives what changes in each. */
  onChange: (label: string, change: (traits: PropTraits) => Partial<PropTraits>) => void;
}

/** For props, and for the sprites that give them their defaults. */
export function TraitFields({ traits, onChange }: TraitFieldsProps): ReactNode {
  const changeLight = (changes: Partial<PropLight>): void =>
    onChange('Change light', ({ light = DARK }) => ({ light: { ...light, ...changes } }));
  const lit = traits.find(({ light }) => light)?.light;
  return (
    <>
      <SwitchField
        label="In front"
        hint="It is drawn over the player."
        value={sharedValue(traits, ({ inFront }) => inFront)}
        onChange={(inFront) => onChange(inFront ? 'Put in front' : 'Put behind', () => ({ inFront }))}
      />
      <SwitchField
        label="Blocks"
        hint="Its box stops the player, in Play, in the checks and in exports."
        value={sharedValue(traits, ({ blocks }) => blocks)}
        onChange={(blocks) => onChange('Change blocking', () => ({ blocks }))}
      />
      <SliderField
        label="Light"
        hint="The cells that its light reaches. It shows where the level is dark."
        min={0}
        max={12}
        typedMax={LIMITS.propLight}
        step={0.5}
        value={sharedValue(traits, ({ light }) => light?.radius ?? 0)}
        onChange={(radius) => changeLight({ radius })}
      />
      {lit && <ColorField label="Light colour" value={lit.color} onChange={(color) => changeLight({ color })} />}
    </>
  );
}

export function TintField({
  value = '#ffffff',
  onChange,
}: {
  value?: string;
  onChange: (tint?: string) => void;
}): ReactNode {
  return (
    <ColorField
      label="Tint"
      hint="It multiplies the colours, so white changes nothing."
      value={value}
      onChange={(tint) => onChange(tint === '#ffffff' ? undefined : tint)}
    />
  );
}
