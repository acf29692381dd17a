import { clamp } from '../../base/math.ts';
import { COLOR_PATTERN, type Pins, type SettingField, type SettingValue } from '../../project/schema/settings.ts';
import { Dice } from './dice.ts';

/** How one setting came out. */
export interface Outcome {
  /** Absent when the setting has no effect, given the others. */
  value?: SettingValue;
  /** Why the pinned value was not used, such as "must be from 4 to 9, not 10". */
  problem?: string;
}

type KeysOf<Settings, Value> = {
  [Key in keyof Settings]-?: Settings[Key] extends Value | undefined ? Key : never;
}[keyof Settings] &
  string;
type Auto<Value> = Value | ((dice: Dice) => Value);

/** A range narrower than the schema's, and what narrows it. */
interface Bounds {
  min?: number;
  max?: number;
  because?: string;
}

/**
 * Decides a generator's settings one at a time. A pinned value is used if it can be; otherwise the nearest that can
 * is, and the problem is noted. An unpinned one is drawn from a stream of its own.
 */
export class Settler<Settings extends Pins> {
  readonly dice: Dice;
  readonly outcomes: Record<string, Outcome> = {};
  readonly #pins: Settings;
  readonly #fields: readonly SettingField[];

  constructor(fields: readonly SettingField[], seed: string, pins: Settings) {
    this.dice = Dice.fromSeed(seed);
    this.#fields = fields;
    this.#pins = pins;
  }

  /** A pin that is yet to be settled, so that an earlier choice by the seed can make way for it. */
  pinned(key: KeysOf<Settings, number>): number | undefined {
    const pin = this.#pins[key];
    const { min, max } = this.#field(key, 'number');
    return typeof pin === 'number' && pin >= min && pin <= max ? pin : undefined;
  }

  number(key: KeysOf<Settings, number>, auto: Auto<number>, bounds: Bounds = {}): number {
    const field = this.#field(key, 'number');
    const min = clamp(bounds.min ?? field.min, field.min, field.max);
    const max = clamp(bounds.max ?? field.max, min, field.max);
    const whole = field.step === 1;
    const nearest = (value: number): number => clamp(whole ? Math.round(value) : value, min, max);
    const pin = this.#pins[key];
    const value = nearest(
      typeof pin === 'number' && !Number.isNaN(pin) ? pin : Math.round(this.#draw(key, auto) * 100) / 100,
    );
    const range = min === max ? `${min}` : `a ${whole ? 'whole ' : ''}number from ${min} to ${max}`;
    const narrowed = bounds.because && (min > field.min || max < field.max);
    return this.#record(key, value, narrowed ? `${range} ${bounds.because}` : range);
  }

  choice<Key extends KeysOf<Settings, string>, Value extends NonNullable<Settings[Key]> & string>(
    key: Key,
    auto: Auto<Value>,
    only?: { choices: readonly Value[]; because: string },
  ): NonNullable<Settings[Key]> {
    const all = this.#field(key, 'choice').choices;
    const choices = only?.choices ?? all;
    const pin = this.#pins[key] as Value;
    const valid = `one of ${choices.join(', ')}${only && choices.length < all.length ? ` ${only.because}` : ''}`;
    return this.#record(key, choices.includes(pin) ? pin : this.#draw(key, auto), valid);
  }

  color(key: KeysOf<Settings, string>, auto: string): string {
    const pin = this.#pins[key];
    return this.#record(key, typeof pin === 'string' && COLOR_PATTERN.test(pin) ? pin : auto, `a colour like ${auto}`);
  }

  boolean(key: KeysOf<Settings, boolean>, auto: boolean): boolean {
    const pin = this.#pins[key];
    return this.#record(key, typeof pin === 'boolean' ? pin : auto, 'true or false');
  }

  unused(keys: readonly (keyof Settings & string)[], because: string): void {
    for (const key of keys) {
      this.outcomes[key] = this.#pins[key] === undefined ? {} : { problem: `cannot be set ${because}` };
    }
  }

  #field<Type extends SettingField['type']>(key: string, type: Type): Extract<SettingField, { type: Type }> {
    return this.#fields.find((field) => field.key === key && field.type === type) as Extract<
      SettingField,
      { type: Type }
    >;
  }

  #draw<Value extends SettingValue>(key: string, auto: Auto<Value>): Value {
    return typeof auto === 'function' ? auto(this.dice.stream('setting', key)) : auto;
  }

  #record<Value extends SettingValue>(key: string, value: Value, valid: string): Value {
    const pin = this.#pins[key];
    const shown = typeof pin === 'string' ? JSON.stringify(pin) : String(pin);
    this.outcomes[key] =
      pin === undefined || pin === value ? { value } : { value, problem: `must be ${valid}, not ${shown}` };
    return value;
  }
}
