import { expect, test } from 'vitest';
import { mergeTilesets } from '../../src/core/editing/merge-project.ts';
import { createProject } from '../../src/core/project/create.ts';
import { ruleSchema, tilesetLayerSchema } from '../../src/core/project/schema/tileset.ts';

function projectWith(data, behaviour) {
  const rule = ruleSchema.parse({ id: 'rule', sheet: 'sheet', pattern: [{ at: [0, 0], is: ['goo', 'rock'] }] });
  const layer = tilesetLayerSchema.parse({ id: 'layer', groups: [{ id: 'group', rules: [rule] }] });
  return {
    ...createProject(),
    pictures: [{ id: 'picture', name: 'art.png', mediaType: 'image/png', data }],
    sheets: [{ id: 'sheet', name: 'Art', picture: 'picture' }],
    materials: [{ name: 'goo', behaviour, color: '#00ff00' }],
    tilesets: [{ id: 'tileset', name: 'Mine', layers: [layer] }],
  };
}

test('tilesets whose ids and materials clash each keep their own art and meaning', () => {
  const merged = mergeTilesets(projectWith('AAAA', 'liquid'), projectWith('BBBB', 'hazard'));
  const meanings = merged.tilesets.map(({ name, layers }) => {
    const [rule] = layers[0].groups[0].rules;
    const sheet = merged.sheets.find(({ id }) => id === rule.sheet);
    const [goo, rock] = rule.pattern[0].is;
    const { behaviour } = merged.materials.find((material) => material.name === goo);
    return [name, merged.pictures.find(({ id }) => id === sheet.picture).data, behaviour, rock];
  });
  expect(meanings).toEqual([
    ['Mine', 'AAAA', 'liquid', 'rock'],
    ['Mine 2', 'BBBB', 'hazard', 'rock'],
  ]);
  expect(new Set(merged.tilesets.map(({ id }) => id)).size).toBe(2);
});
