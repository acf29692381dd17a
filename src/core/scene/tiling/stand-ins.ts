// The built-in art tiles the materials that a tileset's own rules leave alone.
import { channelsOf } from '../../base/color.ts';
import { createRaster } from '../../base/raster.ts';
import type { Material } from '../../project/schema/material.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Shape } from '../../project/schema/shape.ts';
import type { RuleGroup } from '../../project/schema/tileset.ts';
import type { ArtSheet } from '../layers/art-sheet.ts';
import { valuesOf, type Vocabulary } from '../rules/terms.ts';
import { createMemory } from './memory.ts';
import { createRule } from './terrain-rules.ts';

/** With a material's name, the id of its built-in sheet. */
export const MATERIAL_SHEET = 'material:';

export interface MaterialArt {
  sheet: ArtSheet;
  group: RuleGroup;
}

const namesByList = new WeakMap<readonly Shape[], Set<string | undefined>>();

/** The materials that a level's visible shapes name. It bakes nothing. */
export function paintedNames({ layers }: Level): string[] {
  const namesIn = (shapes: readonly Shape[]): Set<string | undefined> => {
    const names = new Set<string | undefined>();
    for (const { material, lining } of shapes) if (material ?? lining) names.add(material).add(lining);
    return names;
  };
  return layers
    .flatMap(({ hidden, shapes }) => (hidden ? [] : [...namesByList.getOrInsertComputed(shapes, namesIn)]))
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

const drawn = createMemory<MaterialArt>(300);

export function materialArt(material: Material, { tileSize, view }: Pick<Level, 'tileSize' | 'view'>): MaterialArt {
  const { name, color, behaviour } = material;
  return drawn([name, color, behaviour, tileSize, view], () => {
    const id = MATERIAL_SHEET + name;
    const image = createRaster(tileSize, tileSize);
    for (let at = 0; at < image.data.length; at += 4) image.data.set([...channelsOf(color), 255], at);
    const grid = { tileWidth: tileSize, tileHeight: tileSize, cellSize: tileSize, margin: 0, spacing: 0 };
    const rule = createRule({
      id,
      sheet: id,
      pattern: [{ at: [0, 0], is: [name] }],
      choices: [{ tiles: [[0, 0]], weight: 1 }],
    });
    return {
      sheet: { id: `${name}-${view}`, name, image, tiles: [], ...grid },
      group: { id, name, active: true, optional: false, rules: [rule] },
    };
  });
}
