// The built-in art tiles the materials that a tileset's own rules leave alone.
import { isInCave } from '../../project/layers.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Shape } from '../../project/schema/shape.ts';
import type { RuleGroup } from '../../project/schema/tileset.ts';
import { valuesOf, type Vocabulary } from '../rules/terms.ts';

const namesByList = new WeakMap<readonly Shape[], Set<string | undefined>>();

/** The materials that a level's visible shapes name. It bakes nothing. */
export function paintedNames({ layers }: Level): string[] {
  const namesIn = (shapes: readonly Shape[]): Set<string | undefined> => {
    const names = new Set<string | undefined>();
    for (const { material, lining } of shapes) if (material ?? lining) names.add(material).add(lining);
    return names;
  };
  return layers
    .filter(isInCave)
    .flatMap(({ shapes }) => [...namesByList.getOrInsertComputed(shapes, namesIn)])
    .filter((name) => name !== undefined);
}

/** Whether no group is about a material. One about "whatever is not floor" is taken to be about the solids. */
export function needsStandIn(value: number, groups: readonly RuleGroup[], vocabulary: Vocabulary): boolean {
  const names = (terms: readonly string[]): boolean => valuesOf(terms, vocabulary).includes(value);
  const isSolid = vocabulary.materials[value]!.behaviour === 'solid';
  return !groups.some(
    ({ terrain, rules = [] }) =>
      (terrain && names([terrain.material])) ||
      rules.some(({ pattern }) =>
        pattern.some(
          ({ at: [right, down], is, not = [] }) =>
            right === 0 && down === 0 && !names(not) && (is ? names(is) : isSolid),
        ),
      ),
  );
}
