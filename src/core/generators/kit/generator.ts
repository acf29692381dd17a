import type * as z from 'zod';
import { InputError } from '../../base/errors.ts';
import { fieldsOf, type Pins, type SettingField } from '../../project/schema/settings.ts';
import { Settler, type Outcome } from './settler.ts';

/** A seed, and the settings that are not left to it. */
export type Recipe<Settings = Pins> = Settings & { seed: string };

export interface Plan<Result> {
  outcomes: Record<string, Outcome>;
  /** The slow part, which a form can do without. A preview may skip work whose effect is too small to see. */
  build(options?: { preview?: boolean }): Result;
}

export interface Generator<Result = unknown> {
  id: string;
  title: string;
  fields: readonly SettingField[];
  /** Never refuses: an impossible setting is corrected, and its outcome says why. */
  plan(recipe: Recipe): Plan<Result>;
}

export function defineGenerator<Settings extends Pins, Result>(definition: {
  id: string;
  title: string;
  schema: z.ZodObject & z.ZodType<Settings>;
  settle(settler: Settler<Settings>): Plan<Result>['build'];
}): Generator<Result> {
  const { id, title } = definition;
  const fields = fieldsOf(definition.schema);
  return {
    id,
    title,
    fields,
    plan(recipe) {
      const settler = new Settler(fields, recipe.seed, recipe as Pins as Settings);
      return { build: definition.settle(settler), outcomes: settler.outcomes };
    },
  };
}

/** Refuses an impossible setting, with its valid range. `nameOf` spells a setting as the caller's user does. */
export function generate<Result>(
  generator: Generator<Result>,
  recipe: Recipe,
  nameOf = (key: string): string => key,
): Result {
  if (typeof recipe?.seed !== 'string') throw new InputError(`A ${generator.id} needs a seed, which is any text.`);
  const plan = generator.plan(recipe);
  const problems = Object.entries(plan.outcomes).flatMap(([key, { problem }]) =>
    problem ? [`${nameOf(key)} ${problem}.`] : [],
  );
  if (problems.length > 0) throw new InputError(problems.join('\n'));
  return plan.build();
}
