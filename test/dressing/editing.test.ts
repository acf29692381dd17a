import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import {
  addPictureSprite,
  declareScatter,
  deleteScatter,
  deleteSprite,
  renameScatter,
  renameSprite,
} from '../../src/core/editing/dressing/definitions.ts';
import { settleDressing } from '../../src/core/editing/dressing/settle.ts';
import { createPicture } from '../../src/core/editing/pictures/embed.ts';
import { lossesBetween } from '../../src/core/editing/structure/losses.ts';
import { generateCave } from '../../src/core/generators/cave/cave.ts';
import { createProject } from '../../src/core/project/create.ts';
import { dressingFaults } from '../../src/core/project/props.ts';
import { scatterPartSchema } from '../../src/core/project/schema/dressing.ts';
import { levelSchema } from '../../src/core/project/schema/project.ts';
import { Dressing } from '../../src/core/scene/dressing/dressing.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { wholeLevel } from '../../src/core/terrain/grid/chunks.ts';
import { changeBrush } from '../../src/studio/features/props/prop-tool.ts';
import { copySelection, pasteText } from '../../src/studio/features/selecting/clipboard.ts';
import { currentLevel, studio } from '../../src/studio/state/store.ts';
import {
  click,
  doubleClick,
  drag,
  press,
  rect,
  refusals,
  selected,
  start,
  startWith,
  steps,
} from '../editor/scripted.ts';

const props = () => currentLevel(studio()).props ?? [];
const picture = createPicture({ name: 'idol.png', bytes: PNG.sync.write(new PNG({ width: 2, height: 2 })) });

/** A sprite and a scatter of the project's own, each in use. */
function projectOf(sprite = 'idol', scatter = 'shrine') {
  const level = levelSchema.parse({
    id: 'level',
    width: 40,
    height: 30,
    layers: [{ id: 'layer', shapes: [rect('room', 20, 15, 20, 14, { dressing: scatter })] }],
    props: [{ id: 'prop', sprite, x: 5, y: 5 }],
  });
  const project = addPictureSprite(createProject('Test', level), { name: sprite, width: 1, height: 1 }, picture);
  return declareScatter(project, scatter, { parts: [scatterPartSchema.parse({ sprites: [sprite, 'boulder'] })] });
}

test('a prop is placed once by a double click, and then moved, turned, flipped, ordered and deleted', () => {
  start();
  press('d');
  changeBrush({ sprite: 'table' });
  doubleClick([10, 10]);
  click([11.2, 10.2], { snap: true });
  expect(props()).toMatchObject([
    { x: 10, y: 10, layer: 'layer0' },
    { x: 11, y: 10.5 },
  ]);

  const [{ id }] = props();
  press('v');
  drag([
    [9.3, 9.7],
    [9.3, 9.2],
  ]);
  press('z', 'Shift+h', 'Mod+Shift+]');
  expect(props()[1]).toEqual({ id, sprite: 'table', layer: 'layer0', x: 10, y: 9.5, rotation: -90, flipX: true });
  press('Delete');
  expect([props().length, steps().length]).toEqual([1, 7]);
});

test('a locked layer takes no prop', () => {
  start([{ locked: true }]);
  press('d');
  click([10, 10]);
  expect([props(), refusals[0]]).toEqual([[], expect.stringContaining('is locked')]);
});

test('a rename reaches every use', () => {
  expect(renameScatter(renameSprite(projectOf(), 'idol', 'totem'), 'shrine', 'altar')).toEqual(
    projectOf('totem', 'altar'),
  );
  expect(() => renameSprite(projectOf(), 'idol', 'boulder')).toThrow('already');
});

test('deleting what is in use is a loss to ask about, and leaves no name lacking', () => {
  const before = projectOf();
  const afters = [deleteSprite(before, 'idol'), deleteScatter(before, 'shrine')];
  expect(afters.flatMap((after) => lossesBetween(before, after))).toEqual([
    '“idol” is used by 1 prop and 1 dressing, and will go from there too.',
    '“shrine” dresses 1 shape, which will be left bare.',
  ]);
  expect(afters.flatMap((after) => [...dressingFaults(after, after.levels[0])])).toEqual([]);
  expect(Array.from(dressingFaults({}, before.levels[0]), ({ at }) => at)).toEqual([
    [5, 5],
    [20, 15],
  ]);
});

test('a paste into another project brings the sprite, its picture and the scatter', () => {
  startWith(projectOf());
  press('Mod+a');
  const text = copySelection();
  start();
  pasteText(text);
  const { project } = studio();
  expect([selected().length, [...dressingFaults(project, project.levels[0])]]).toEqual([2, []]);
  expect(project.pictures).toEqual([{ ...picture, id: project.sprites[0].picture }]);
});

test('a dressing turns into the props that it showed', () => {
  const project = projectOf();
  const shown = (level) =>
    new Dressing(level, new Cave(level), project, 'smooth')
      .propsIn(wholeLevel(level))
      .map((prop) => ({ ...prop, id: 0, layer: 0 }));
  const [settled, made] = settleDressing(project, project.levels[0], new Set(['room']), 'smooth');
  expect(made.length).toBeGreaterThan(10);
  expect(shown(settled)).toEqual(shown(project.levels[0]));
});

test('a theme dresses and lights a cave, and changes nothing else', () => {
  const [plain, themed] = [{}, { theme: 'wild' }].map((more) =>
    generateCave({ seed: 'karst', width: 64, height: 48, ...more }),
  );
  const { shapes } = themed.layers[0];
  expect(shapes.map((shape) => ({ ...shape, dressing: undefined }))).toEqual(plain.layers[0].shapes);
  expect([...dressingFaults({}, themed)]).toEqual([]);
  expect(new Set(shapes.map(({ dressing }) => dressing)).size).toBeGreaterThan(3);
  expect(themed.markers.filter(({ type }) => type !== 'light')).toEqual(plain.markers);
  expect([plain.ambient, themed.ambient < 1, themed.markers.length > 4]).toEqual([undefined, true, true]);
});
