import { useMemo, type ReactNode } from 'react';
import * as z from 'zod';
import { ColorField, NumberField, SelectField, SliderField, SwitchField, TextField, type Labelled } from './fields.tsx';
import { optionsOf, sentenceCase } from './inputs.tsx';

/** A wider range than this is typed, not slid. */
const SLIDER_SPAN = 5000;

interface SchemaFieldProps extends Labelled {
  schema: z.core.JSONSchema.JSONSchema;
  value: unknown;
  onChange: (value: unknown) => void;
}

function SchemaField({ schema, value, ...field }: SchemaFieldProps): ReactNode {
  if (schema.enum)
    return <SelectField {...field} value={value as string} options={optionsOf(schema.enum.map(String))} />;
  if (schema.type === 'boolean') return <SwitchField {...field} value={value as boolean} />;
  if (schema.format === 'color') return <ColorField {...field} value={value as string} />;
  if (schema.type === 'string') return <TextField {...field} value={(value ?? '') as string} />;
  const { minimum: min = -Infinity, maximum: max = Infinity } = schema;
  const integer = schema.type === 'integer';
  const step = schema.multipleOf ?? (integer ? 1 : max - min <= 2 ? 0.01 : 0.1);
  const number = { ...field, value: value as number | undefined, integer, step };
  if (max - min <= SLIDER_SPAN) return <SliderField {...number} min={min} max={max} />;
  return <NumberField {...number} min={schema.minimum} max={schema.maximum} />;
}

interface SchemaFormProps<T> {
  /** Flat, of numbers, booleans, enums and strings. `.meta({ title, description, format: 'color' })` is honoured. */
  schema: z.ZodObject;
  value: T;
  onChange: (value: T, key: string) => void;
  /** The keys to show, in order; all of them by default. */
  keys?: readonly string[];
  after?: (key: string) => ReactNode;
}

export function SchemaForm<T extends object>({ schema, value, onChange, keys, after }: SchemaFormProps<T>): ReactNode {
  const properties = useMemo(() => z.toJSONSchema(schema, { io: 'input' }).properties ?? {}, [schema]);
  return (keys ?? Object.keys(properties)).map((key) => {
    const property = properties[key];
    if (typeof property !== 'object') return null;
    return (
      <SchemaField
        key={key}
        schema={property}
        label={property.title ?? sentenceCase(key)}
        hint={property.description}
        after={after?.(key)}
        value={Reflect.get(value, key) ?? property.default}
        onChange={(next) => onChange({ ...value, [key]: next }, key)}
      />
    );
  });
}
