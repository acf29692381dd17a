import * as z from 'zod';

export type SettingValue = number | string | boolean;
export type Pins = Partial<Record<string, SettingValue>>;

/** What a form or a command-line option needs to know about one setting. */
export type SettingField = { key: string; title: string; description: string; group: string } & (
  | { type: 'number'; min: number; max: number; step: number }
  | { type: 'choice'; choices: readonly string[] }
  | { type: 'color' }
  | { type: 'boolean' }
);

export const COLOR_PATTERN = /^#[0-9a-fA-F]{6}$/;

/** Builds the schemas of one group of settings. Each is optional: what is absent is left to the seed. */
export function settingGroup(group: string) {
  const described = <Schema extends z.ZodType>(schema: Schema, title: string, description: string) =>
    schema.meta({ title, description, group }).optional();
  return {
    whole: (title: string, min: number, max: number, description: string) =>
      described(z.int().min(min).max(max), title, description),
    real: (title: string, min: number, max: number, description: string) =>
      described(z.number().min(min).max(max), title, description),
    choice: <const Choices extends readonly string[]>(title: string, choices: Choices, description: string) =>
      described(z.enum(choices), title, description),
    color: (title: string, description: string) => described(z.string().regex(COLOR_PATTERN), title, description),
    boolean: (title: string, description: string) => described(z.boolean(), title, description),
  };
}

export function fieldsOf(schema: z.ZodObject): SettingField[] {
  return Object.entries(schema.shape).map(([key, optional]) => {
    const setting = (optional as z.ZodOptional<z.ZodType>).unwrap();
    const label = { key, ...(setting.meta() as { title: string; description: string; group: string }) };
    if (setting instanceof z.ZodNumber) {
      const step = setting.format === 'safeint' ? 1 : 0.01;
      return { ...label, type: 'number', min: setting.minValue!, max: setting.maxValue!, step };
    }
    if (setting instanceof z.ZodEnum) return { ...label, type: 'choice', choices: setting.options.map(String) };
    return { ...label, type: setting instanceof z.ZodBoolean ? 'boolean' : 'color' };
  });
}
