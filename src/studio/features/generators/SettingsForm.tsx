import { Pin } from 'lucide-react';
import { memo, useDeferredValue, type ReactNode } from 'react';
import type { Generator, Recipe } from '../../../core/generators/kit/generator.ts';
import type { Outcome } from '../../../core/generators/kit/settler.ts';
import type { Pins, SettingField, SettingValue } from '../../../core/project/schema/settings.ts';
import { Button, IconButton } from '../../widgets/Button.tsx';
import { ColorField, Field, SelectField, SliderField, SwitchField, type Labelled } from '../../widgets/fields.tsx';
import { optionsOf } from '../../widgets/inputs.tsx';
import { Section } from '../../widgets/Section.tsx';
import { useStableRecipe } from './stable-recipe.ts';

/** An undefined value leaves that setting to the seed. `label` names the undo step. */
export type OnPin = (label: string, pins: Pins) => void;

interface ControlProps extends Labelled {
  field: SettingField;
  value: SettingValue | undefined;
  onChange: (value: SettingValue) => void;
}

function Control({ field, value, ...props }: ControlProps): ReactNode {
  if (value === undefined) {
    return <Field {...props}>{(id) => <input id={id} className="input" disabled value="Not used" />}</Field>;
  }
  if (field.type === 'boolean') return <SwitchField {...props} value={value as boolean} />;
  if (field.type === 'color') return <ColorField {...props} value={value as string} />;
  if (field.type === 'choice') {
    return <SelectField {...props} value={value as string} options={optionsOf(field.choices)} />;
  }
  const { min, max, usualMax = max, step } = field;
  return <SliderField {...props} {...{ min, step }} max={usualMax} typedMax={max} value={value as number} />;
}

interface SettingProps extends Outcome {
  field: SettingField;
  pinned: boolean;
  onPin: OnPin;
}

const Setting = memo(function Setting({ field, value, problem, pinned, onPin }: SettingProps): ReactNode {
  const { key, title, description } = field;
  const name = title.toLowerCase();
  const pin = (
    <IconButton
      icon={Pin}
      className="pin"
      label={`Pin ${name}`}
      aria-pressed={pinned}
      onClick={() => onPin(`${pinned ? 'Unpin' : 'Pin'} ${name}`, { [key]: pinned ? undefined : value })}
    />
  );
  return (
    <div className="setting" data-pinned={pinned}>
      <Control
        {...{ field, value }}
        label={title}
        hint={description}
        after={pin}
        onChange={(next) => onPin(`Change ${name}`, { [key]: next })}
      />
      {problem && (
        <output className="problem">
          {title} {problem}.
        </output>
      )}
    </div>
  );
});

interface SettingsFormProps {
  generator: Generator;
  recipe: Recipe;
  /** Settings of the recipe that are not the user's to change. */
  fixed?: readonly string[];
  /** Keep it the same function, so that only the rows that change are rendered again. */
  onPin: OnPin;
}

const Groups = memo(function Groups({ generator, recipe, fixed, onPin }: SettingsFormProps): ReactNode {
  const { outcomes } = generator.plan(recipe);
  const isPinned = ({ key }: SettingField): boolean => recipe[key] !== undefined;
  const shown = generator.fields.filter(
    (field) => !fixed?.includes(field.key) && (isPinned(field) || outcomes[field.key]?.value !== undefined),
  );
  return Array.from(
    Map.groupBy(shown, ({ group }) => group),
    ([group, members]) => {
      const unpin = (): void => onPin('Unpin settings', Object.fromEntries(members.map(({ key }) => [key, undefined])));
      const action = members.some(isPinned) && (
        <Button variant="quiet" onClick={unpin}>
          Unpin all
        </Button>
      );
      return (
        <Section key={group} title={group} actions={action}>
          {members.map((field) => (
            <Setting key={field.key} field={field} {...outcomes[field.key]} pinned={isPinned(field)} onPin={onPin} />
          ))}
        </Section>
      );
    },
  );
});

/** Shows every setting as it came out. Changing one pins it. What a new seed picks is shown after its picture is. */
export function SettingsForm({ recipe, ...rest }: SettingsFormProps): ReactNode {
  return <Groups {...rest} recipe={useStableRecipe({ ...recipe, seed: useDeferredValue(recipe.seed) })} />;
}

export function withPins<Holder extends object>(holder: Holder, pins: Pins): Holder {
  return Object.fromEntries(
    Object.entries({ ...holder, ...pins }).filter(([, value]) => value !== undefined),
  ) as Holder;
}
