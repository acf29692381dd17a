import { useMemo } from 'react';
import type { Recipe } from '../../../core/generators/kit/generator.ts';

/** The same object for as long as the seed and the settings are the same. */
export function useStableRecipe(recipe: Recipe): Recipe {
  const text = JSON.stringify(recipe);
  return useMemo(() => JSON.parse(text) as Recipe, [text]);
}
