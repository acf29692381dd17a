import * as z from 'zod';

export type SettingValue = number | string | boolean;
export type Pins = Partial<Record<string, SettingValue>>;

interface Label {
  title: string;
  description: string;
  group: string;
  /** Where a slider ends, for a range too wide to slide over. */
  usualMax?: number;
}

const labels = new WeakMap<z.ZodType, Label>();

/** What a form or a command-line option needs to know about one setting. */
export type SettingField = Label & { key: string } & (
    | { type: 'number'; min: number; max: number; step: number }
    | { type: 'choice'; choices: readonly string[] }
    | { type: 'color' }
    | { type: 'boolean' }
  );

export const COLOR_PATTERN = /^#[0-9a-fA-F]{6}$/;

/** Builds the schemas of one group of settings. Each is optional: what is absent is left to the seed. */
export class SettingGroup {
  readonly #group: string;

  constructor(group: string) {
    this.#group = group;
  }

  whole(title: string, min: number, max: number, description: string, usualMax?: number): z.ZodOptional<z.ZodInt> {
    return this.#labelled(z.int().min(min).max(max), title, description, usualMax);
  }

  real(title: string, min: number, max: number, description: string): z.ZodOptional<z.ZodNumber> {
    return this.#labelled(z.number().min(min).max(max), title, description);
  }

  choice<Choice extends string>(
    title: string,
    choices: readonly Choice[],
    description: string,
  ): z.ZodOptional<z.ZodType<Choice>> {
    return this.#labelled(z.enum(choices) as z.ZodType<Choice>, title, description);
  }

  color(title: string, description: string): z.ZodOptional<z.ZodString> {
    return this.#labelled(z.string().regex(COLOR_PATTERN), title, description);
  }

  boolean(title: string, description: string): z.ZodOptional<z.ZodBoolean> {
    return this.#labelled(z.boolean(), title, description);
  }

  #labelled<Schema extends z.ZodType>(
    schema: Schema,
    title: string,
    description: string,
    usualMax?: number,
  ): z.ZodOptional<Schema> {
    const labelled = schema.describe(description);
    labels.set(labelled, { title, description, group: this.#group, usualMax });
    return labelled.optional();
  }
}

export function fieldsOf(schema: z.ZodObject): SettingField[] {
  return Object.entries(schema.shape).map(([key, optional]) => {
    const setting = (optional as z.ZodOptional<z.ZodType>).unwrap();
    const label = { key, ...labels.get(setting)! };
    if (setting instanceof z.ZodNumber) {
      const step = setting.format === 'safeint' ? 1 : 0.01;
      return { ...label, type: 'number', min: setting.minValue!, max: setting.maxValue!, step };
    }
    if (setting instanceof z.ZodEnum) return { ...label, type: 'choice', choices: setting.options.map(String) };
    return { ...label, type: setting instanceof z.ZodBoolean ? 'boolean' : 'color' };
  });
}
