import type * as z from 'zod';
import { shortened } from './json-places.ts';

const KINDS: Record<string, string> = {
  string: 'text in double quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

function shown(value: unknown): string {
  if (typeof value !== 'object' || value === null) return shortened(JSON.stringify(value));
  return Array.isArray(value) ? `a list of ${value.length}` : 'an object';
}

function oneOf(values: readonly unknown[]): string {
  return new Intl.ListFormat('en', { type: 'disjunction' }).format(values.map(shown));
}

function bound(word: string, limit: number | bigint, origin: string): string {
  const amount = `${word} ${limit.toLocaleString('en')}`;
  if (origin === 'string') return `text of ${amount} in length`;
  return origin === 'array' ? `a list of ${amount}` : amount;
}

function wanted(issue: z.core.$ZodIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type':
      return KINDS[issue.expected];
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_union':
      return 'options' in issue && issue.options ? oneOf(issue.options) : undefined;
    case 'too_big':
      return bound(issue.inclusive === false ? 'under' : 'at most', issue.maximum, issue.origin);
    case 'too_small':
      return bound(issue.inclusive === false ? 'over' : 'at least', issue.minimum, issue.origin);
    case 'invalid_format':
      return issue.pattern?.startsWith('/^#') ? 'a colour such as "#b8c0cc"' : undefined;
    default:
      return undefined;
  }
}

/** A sentence on why `value` does not fit the schema. */
export function describeIssue(issue: z.core.$ZodIssue, value: unknown): string {
  const right = wanted(issue);
  if (!right) return `${issue.message}.`;
  return value === undefined ? `This is missing. It must be ${right}.` : `This must be ${right}, not ${shown(value)}.`;
}
