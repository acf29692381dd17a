import { expect, test } from 'vitest';
import { generateCave } from '../../src/core/generators/cave/cave.ts';
import { checkProject } from '../../src/core/play/checks/checker.ts';
import { layoutOf } from '../../src/core/play/movement/layout.ts';
import { NO_ABILITIES } from '../../src/core/play/movement/rules.ts';
import { Surroundings } from '../../src/core/play/movement/surroundings.ts';
import { createProject } from '../../src/core/project/create.ts';
import { levelSchema } from '../../src/core/project/schema/project.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';

/** A corridor two cells wide, with a prop half way along. */
function corridor(style, prop) {
  const level = levelSchema.parse({
    id: 'level',
    width: 24,
    height: 8,
    layers: [{ id: 'layer', shapes: [{ id: 'way', role: 'room', kind: 'rect', x: 12, y: 4, width: 20, height: 2 }] }],
    markers: [
      { id: 'start', type: 'start', x: 3.5, y: 3.5 },
      { id: 'exit', type: 'exit', x: 20.5, y: 3.5 },
    ],
    props: [{ id: 'prop', sprite: 'table', x: 12, y: 4, ...prop }],
  });
  return { ...createProject('Test', level), style };
}

const CASES = [
  ['across the way', { rotation: 90 }, true],
  ['askew', { rotation: 60, scaleX: 1.5 }, true],
  ['along one wall', { y: 3.3 }, false],
  ['that does not block', { rotation: 90, blocks: false }, false],
  ['that is hidden', { rotation: 90, hidden: true }, false],
];

test.each(['tiles', 'smooth'].flatMap((style) => CASES.map((each) => [style, ...each])))(
  'in the %s style, Play and the checks agree on a table %s',
  (style, _name, prop, isBlocked) => {
    const project = corridor(style, prop);
    const [level] = project.levels;
    const surroundings = new Surroundings(layoutOf(new Cave(level), level, project), 'top', NO_ABILITIES);
    expect(surroundings.blocks({ minX: 3, maxX: 20, minY: 4.1, maxY: 4.9 })).toBe(isBlocked);
    expect(checkProject(project).problems.some(({ markerId }) => markerId === 'exit')).toBe(isBlocked);
  },
);

test.each(['tiles', 'smooth'])('a prop out of the way raises no problem in a rough cave of %s', (style) => {
  for (const seed of ['a', 'b']) {
    const level = generateCave({ seed, width: 64, height: 48, roughness: 0.9, theme: 'mine' });
    const problemsWith = (props) => checkProject({ ...createProject('Test', { ...level, props }), style }).problems;
    expect(problemsWith([{ id: 'prop', sprite: 'table', x: 0, y: 0 }])).toEqual(problemsWith([]));
  }
});

test('a lacking sprite is a problem at its prop', () => {
  expect(checkProject(corridor('tiles', { sprite: 'idol' })).problems).toMatchObject([
    { kind: 'reference', x: 12, y: 4 },
  ]);
});

test('a light may lie on a table, and a key there is told of as it is', () => {
  const project = corridor('smooth', { y: 3.3 });
  const onTable = (type) => ({ id: type, type, name: '', x: 12, y: 3.4, width: 0, height: 0, fields: {} });
  project.levels[0].markers.push(onTable('light'), onTable('key'));
  expect(checkProject(project).problems).toMatchObject([
    { message: 'The key is in the table, which blocks the player.' },
  ]);
});
