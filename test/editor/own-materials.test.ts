import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { lossesBetween } from '../../src/core/editing/structure/losses.ts';
import { declareMaterial, deleteMaterial, renameMaterial } from '../../src/core/editing/structure/material-edits.ts';
import { withMaterialPicture } from '../../src/core/editing/structure/material-edits.ts';
import { lackingMaterials } from '../../src/core/editing/structure/material-uses.ts';
import { createProject } from '../../src/core/project/create.ts';
import { projectSchema } from '../../src/core/project/schema/project.ts';
import { copySelection, pasteText } from '../../src/studio/features/selecting/clipboard.ts';
import { studio } from '../../src/studio/state/store.ts';
import { press, rect, startWith } from './scripted.ts';

/** A project that names one material in every place that can. */
function projectOf(name) {
  const rule = {
    id: 'r',
    sheet: `material:${name}`,
    outside: name,
    pattern: [{ at: [0, 0], is: [name, '#solid'], not: [name] }],
  };
  const terrain = { material: name, joins: ['rock', name], sheet: 'cave' };
  const layers = [{ id: 't', groups: [{ id: 'g', rules: [rule], terrain }] }];
  const shapes = [rect('a', 9, 9, 6, 6, { lining: name }), rect('b', 9, 9, 2, 2, { role: 'wall', material: name })];
  const handTiles = [{ id: 'h', layer: 't', x: 1, y: 1, material: name }];
  const size = { width: 32, height: 32 };
  return projectSchema.parse({
    ...createProject('Test'),
    materials: [{ name, behaviour: 'solid' }],
    tilesets: [{ id: 'set', name: 'Set', sets: [{ name: 'hard', materials: [name] }], layers }],
    levels: [
      { id: 'used', ...size, layers: [{ id: 'layer', shapes }], handTiles },
      { id: 'plain', ...size, layers: [{ id: 'other', shapes: [rect('c', 9, 9, 6, 6)] }] },
    ],
  });
}

test('a rename reaches every use, and leaves the rest the same objects', () => {
  const before = projectOf('jade');
  const after = renameMaterial(before, 'jade', ' onyx ');
  expect(after).toEqual(projectOf('onyx'));
  expect(after.levels[1]).toBe(before.levels[1]);
});

test.each(['water', '', '#hard'])('a material cannot be renamed “%s”', (name) => {
  expect(() => renameMaterial(projectOf('jade'), 'jade', name)).toThrow(/name/);
});

test('deleting a material in use, or changing whether it is solid, is a loss to ask about', () => {
  const before = projectOf('jade');
  const deleted = deleteMaterial(before, 'jade');
  const used = '“jade” is used by 1 lining, 1 shape, 1 hand tile, 1 tile set and 2 tile rules.';
  expect(lossesBetween(before, deleted)).toEqual([expect.stringContaining(used)]);
  expect(lackingMaterials(deleted)).toEqual(['jade']);
  const melted = declareMaterial(before, 'jade', { behaviour: 'liquid' });
  expect(lossesBetween(before, melted)).toEqual([expect.stringContaining('linings of it will be left out')]);
  expect(lossesBetween(melted, declareMaterial(melted, 'jade', { behaviour: 'hazard' }))).toEqual([]);
  expect(lossesBetween(before, declareMaterial(before, 'water', { behaviour: 'solid' }))).toEqual([]);
});

test('pasted shapes bring the materials that a project lacks, with their pictures', () => {
  const data = PNG.sync.write(new PNG({ width: 2, height: 2 })).toBase64();
  const source = declareMaterial(projectOf('jade'), 'unused', {});
  startWith(withMaterialPicture(source, 'jade', { id: 'p', mediaType: 'image/png', data }));
  press('Mod+a');
  const text = copySelection();

  startWith(createProject('Other'));
  pasteText(text);
  const { materials, pictures } = studio().project;
  expect(pictures).toMatchObject([{ data }]);
  expect(materials).toMatchObject([{ name: 'jade', behaviour: 'solid', picture: pictures[0].id }]);

  const own = declareMaterial(createProject('Other'), 'jade', { color: '#010203' });
  startWith(own);
  pasteText(text);
  expect(studio().project).toMatchObject({ materials: own.materials, pictures: [] });
});
