// Steps through the schema beside a value, for the writer and the migrations.
import * as z from 'zod';

export type Schema = z.core.$ZodType | undefined;
export type Fields = Record<string, unknown>;

export function unwrapped(schema: Schema): Schema {
  return schema instanceof z.ZodDefault || schema instanceof z.ZodOptional ? unwrapped(schema.unwrap()) : schema;
}

export function itemSchemaOf(schema: Schema): Schema {
  return schema?._zod.def.type === 'array' ? (schema as z.ZodArray).element : undefined;
}

/** Of a union, the option that the value is. Any other schema is itself. */
export function optionFor(schema: Schema, value: Fields): Schema {
  const def = schema?._zod.def;
  if (def?.type !== 'union' || !('discriminator' in def)) return schema;
  const { options, discriminator } = def as z.core.$ZodDiscriminatedUnionDef<z.ZodObject[]>;
  return options.find(({ shape }) => (shape[discriminator] as z.ZodLiteral).values.has(value[discriminator] as string));
}

/** Empty unless it is the schema of an object. */
export function keysOf(schema: Schema): Record<string, z.core.$ZodType> {
  return schema instanceof z.ZodObject ? schema.shape : {};
}

/** The objects in a list of a file that has not been validated. */
export function objectsAt(owner: unknown, key: string): Fields[] {
  const list = (owner as Fields | null)?.[key];
  return Array.isArray(list) ? list.filter((item) => typeof item === 'object' && item !== null) : [];
}
