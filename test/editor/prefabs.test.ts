// Groups and prefabs in the real editor, with no window. A copy's oracle is the same things, turned by hand.
import { hash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { deletePrefab } from '../../src/core/editing/prefabs/edits.ts';
import { copyLevel } from '../../src/core/editing/structure/levels.ts';
import { renameMaterial } from '../../src/core/editing/structure/material-edits.ts';
import { renameType } from '../../src/core/editing/structure/type-edits.ts';
import { bakeCave } from '../../src/core/generators/placing/bake.ts';
import { builtLevel } from '../../src/core/generators/placing/built-level.ts';
import { exportProject } from '../../src/core/index.ts';
import { checkProject } from '../../src/core/play/checks/checker.ts';
import { usedPictures } from '../../src/core/project/collections.ts';
import { parseProject, readProject } from '../../src/core/project/file/parse.ts';
import { copiesIn } from '../../src/core/project/prefabs.ts';
import { Dressing } from '../../src/core/scene/dressing/dressing.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { chooseTool } from '../../src/studio/commands/pointer.ts';
import { runCommand } from '../../src/studio/commands/registry.ts';
import { keepSelection } from '../../src/studio/features/prefabs/actions.ts';
import { copySelection, pasteText } from '../../src/studio/features/selecting/clipboard.ts';
import { editLevel } from '../../src/studio/state/history.ts';
import { select } from '../../src/studio/state/selection.ts';
import { currentLevel, studio } from '../../src/studio/state/store.ts';
import {
  click,
  doubleClick,
  drag,
  fileText,
  path,
  press,
  rect,
  refusals,
  selected,
  shape,
  shapes,
  start,
  startWith,
} from './scripted.ts';

const text = (more) => JSON.stringify({ format: 'karst', version: 2, ...more });
const levelOf = (id, own, more) => ({
  id,
  name: id,
  width: 64,
  height: 48,
  layers: [{ id: `${id}-layer`, shapes: own }],
  ...more,
});
const copy = (id, prefab, more) => rect(id, 20, 20, 0, 0, { role: 'fill', prefab, ...more });
const digestOf = ({ name, bytes }) => [name, hash('sha1', bytes)];
const built = () => builtLevel(studio().project, currentLevel(studio()));
const baked = () => bakeCave(studio().project, 'level');

describe('groups', () => {
  function startGrouped() {
    start(
      [[rect('a', 10, 10, 4, 4), rect('between', 50, 40, 4, 4), rect('b', 20, 12, 4, 4), rect('c', 30, 14, 4, 4)]],
      [{ id: 'm', type: 'key', x: 40, y: 10 }],
    );
    chooseTool('select');
    select(['a', 'b']);
    press('Mod+g');
    select(['a', 'b', 'c', 'm']);
    press('Mod+g', 'Escape');
  }
  const chosen = () => selected().sort().join(' ');

  test('a click takes the group, a double click goes in, and Escape comes out', () => {
    startGrouped();
    expect(shapes().map(({ id }) => id)).toEqual(['a', 'between', 'b', 'c']);
    const seen = [
      () => click([10, 10]),
      () => doubleClick([10, 10]),
      () => doubleClick([10, 10]),
      () => click([20, 12]),
      () => press('Escape'),
      () => click([30, 14]),
      () => press('Escape'),
    ].map((act) => (act(), chosen()));
    expect(seen).toEqual(['a b c m', 'a b', 'a', 'b', 'a b', 'c', 'a b c m']);
  });

  test('a drag, a box and an alignment take it whole, and ungrouping leaves the inner one', () => {
    startGrouped();
    drag([
      [10, 10],
      [10, 15],
    ]);
    expect(shape('c').y).toBe(19);
    press('Escape');
    drag([
      [26, 25],
      [33, 18],
    ]);
    expect(chosen()).toBe('a b c m');
    click([50, 40], { constrain: true });
    runCommand('align.bottom');
    expect(['a', 'b', 'c'].map((id) => shape(id).y)).toEqual([36, 38, 40]);
    press('Mod+Shift+g', 'Escape');
    click([10, 36]);
    expect(chosen()).toBe('a b');
  });

  test('its copy is another group, and a copy of a member stays in it', () => {
    startGrouped();
    click([10, 10]);
    pasteText(copySelection(), [25, 30]);
    const pasted = chosen();
    const [{ x, y }] = shapes().slice(4);
    press('Escape');
    click([x, y]);
    expect([chosen(), selected().length]).toEqual([pasted, 4]);
    doubleClick([30, 14]);
    press('Mod+d', 'Escape');
    expect(selected().length).toBe(5);
  });
});

const SHRINE = ['hall', 'pillar', 'way', 'key', 'door', 'altar', 'tile', 'words'];

function startShrine() {
  const rough = { roughness: 0.8, seed: 7 };
  const level = levelOf(
    'level',
    [
      rect('under', 30, 22, 30, 3, { role: 'wall' }),
      rect('hall', 28, 22, 14, 10, { ...rough, rotation: 10, dressing: 'rubble', material: 'gold' }),
      rect('pillar', 25, 20, 3, 2, { role: 'wall', kind: 'ellipse', ...rough }),
      path(
        'way',
        [
          [30, 22],
          [38, 25.5],
          [41, 31],
        ],
        { ...rough, smoothing: 1 },
      ),
      rect('over', 30, 25, 30, 2, { role: 'wall' }),
    ],
    {
      markers: [
        { id: 'key', type: 'key', name: 'Brass', x: 30.5, y: 19.5 },
        { id: 'door', type: 'door', x: 36, y: 24, width: 1, height: 3, fields: { key: 'key' } },
        { id: 'outer', type: 'door', x: 5, y: 5, width: 1, height: 3, fields: { key: 'key' } },
      ],
      props: [{ id: 'altar', sprite: 'boulder', x: 27, y: 23, rotation: 30 }],
      labels: [{ id: 'words', text: 'Shrine', x: 28, y: 21 }],
      handTiles: [{ id: 'tile', layer: 'details', x: 29, y: 21, sheet: 'cave', tile: [1, 0] }],
    },
  );
  startWith(
    parseProject(text({ levels: [level], materials: [{ name: 'gold', behaviour: 'ground', color: '#ffcc00' }] })),
  );
  chooseTool('select');
  select(SHRINE);
  press('Mod+g');
}

function keepShrine() {
  startShrine();
  keepSelection('Shrine');
  return selected()[0];
}

/** All that shows, without the ids. */
function appearance() {
  const { project } = studio();
  const level = built();
  const props = new Dressing(level, new Cave(level, project), project, 'smooth').propsIn({
    minX: 0,
    minY: 0,
    maxX: 64,
    maxY: 48,
  });
  const unnamed = (items) =>
    items
      .map(({ id: _id, groups: _groups, fields: _fields, material: _material, layer: _layer, ...rest }) => rest)
      .sort((a, b) => a.x - b.x || a.y - b.y);
  return { cave: baked(), things: [props, level.markers, level.labels, level.handTiles].map(unnamed) };
}

describe('prefabs', () => {
  test.each([[[]], [['z']], [['x']], [['y', 'z']], [['z', 'x', 'Shift+ArrowLeft']]])(
    'after %j a copy is what the original would be, also once unlinked',
    (keys) => {
      startShrine();
      press(...keys);
      const byHand = appearance();
      expect(byHand.things[0].length).toBeGreaterThan(3);
      keepShrine();
      press(...keys);
      expect(shapes().map(({ id, prefab }) => (prefab ? 'copy' : id))).toEqual(['under', 'copy', 'over']);
      expect(appearance()).toEqual(byHand);
      const ids = built().markers.map(({ id }) => id);
      runCommand('prefab.unlink');
      expect(copiesIn(currentLevel(studio()))).toEqual([]);
      expect(appearance()).toEqual(byHand);
      expect(built().markers.map(({ id }) => id)).toEqual(ids);
      expect(refusals).toEqual([]);
    },
  );

  test('references stay in each copy, and one from outside follows its copy', () => {
    const id = keepShrine();
    select([id, 'outer']);
    press('Mod+d');
    const { project } = studio();
    for (const level of [project.levels[0], copyLevel(project, project.levels[0])]) {
      const { markers } = builtLevel(project, level);
      const keys = markers.filter(({ type }) => type === 'key').map((key) => key.id);
      expect(markers.flatMap(({ fields }) => fields.key ?? [])).toEqual([...keys, ...keys]);
    }
    expect(checkProject(project).problems.filter(({ kind }) => kind === 'reference')).toEqual([]);
    expect(readProject(fileText())).toEqual({ project, repairs: [] });
  });

  test('every copy follows an edit, which undo takes back, and is picked by its new form', () => {
    const id = keepShrine();
    press('c');
    click([20, 40]);
    press('v');
    doubleClick([33, 19.5]);
    expect(currentLevel(studio()).name).toBe('Shrine');
    const before = baked();
    press('Mod+a', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Shift+ArrowUp', 'Shift+ArrowUp');
    runCommand('prefab.close');
    expect(selected()).toEqual([id]);
    expect(
      built()
        .markers.filter(({ type }) => type === 'key')
        .map(({ y }) => y),
    ).toEqual([14.5, 14.5 + 40 - shape(id).y]);
    press('Escape');
    click([26, 13]);
    expect(selected()).toEqual([id]);
    press(...Array(5).fill('Mod+z'));
    expect(baked()).toEqual(before);
  });

  test('an edit elsewhere leaves the things of a copy the same objects', () => {
    keepShrine();
    const before = built();
    select(['over']);
    press('ArrowDown');
    expect(built().layers[0].shapes.map((each, at) => each === before.layers[0].shapes[at])).toEqual([
      true,
      true,
      true,
      true,
      false,
    ]);
    expect(built().props).toBe(before.props);
  });

  test('they nest, but never in themselves, and deleting one can leave its copies', () => {
    const id = keepShrine();
    press('z');
    const before = appearance();
    select([id, 'over']);
    keepSelection('Temple');
    expect(appearance()).toEqual(before);
    runCommand('prefab.edit');
    select(copiesIn(currentLevel(studio())).map((each) => each.id));
    runCommand('prefab.edit');
    const { project } = studio();
    press('c');
    click([5, 5]);
    expect([refusals, studio().project]).toEqual([['The prefab “Shrine” would contain itself.'], project]);
    expect(bakeCave(deletePrefab(project, project.prefabs[0].id, 'unlink'), 'level')).toEqual(before.cave);
    expect(builtLevel(deletePrefab(project, project.prefabs[1].id, 'delete'), project.levels[0]).props).toEqual([]);
  });

  test('a reference from outside follows a marker into a prefab that is made within the prefab', () => {
    keepShrine();
    runCommand('prefab.edit');
    press('Mod+a');
    keepSelection('Inner');
    runCommand('prefab.close');
    const [outer, key, door] = built().markers;
    expect([outer.fields.key, door.fields.key]).toEqual([key.id, key.id]);
  });

  test('a copy is sent back past the next shape that it touches', () => {
    const id = keepShrine();
    editLevel('Add', (level) => ({
      ...level,
      layers: level.layers.map((layer) => ({
        ...layer,
        shapes: layer.shapes.toSpliced(1, 0, { ...shape('over'), id: 'far', y: 45 }),
      })),
    }));
    runCommand('order.backward');
    expect(shapes().map((each) => each.id)).toEqual([id, 'under', 'far', 'over']);
  });

  test.each(['json', 'tmj', 'godot', 'ldtk', 'svg'])(
    '%s holds the same for a copy as for ordinary things',
    async (format) => {
      keepShrine();
      press('z');
      const exported = async () => (await exportProject(studio().project, { format })).files;
      const linked = await exported();
      runCommand('prefab.unlink');
      expect(linked.length).toBeGreaterThan(0);
      expect((await exported()).map(digestOf)).toEqual(linked.map(digestOf));
    },
  );

  test('another project gets the prefab and its material, and pasted things keep their order', () => {
    keepShrine();
    const before = baked();
    press('Mod+a');
    const copied = copySelection();
    start();
    pasteText(copied);
    expect(refusals).toEqual([]);
    expect(shapes().map(({ id, prefab }) => (prefab ? 'copy' : id))).toEqual(['under', 'copy', 'over']);
    expect(baked()).toEqual(before);
    pasteText(copied);
    expect(studio().project.prefabs).toHaveLength(1);
  });

  test('pasting a copy beside what it was unlinked into repeats no id', () => {
    keepShrine();
    const copied = copySelection();
    runCommand('prefab.unlink');
    pasteText(copied);
    expect(new Set(built().markers.map(({ id }) => id)).size).toBe(5);
  });

  test('renames and mended ids reach inside', () => {
    const prefab = levelOf('p', [rect('s', 0, 0, 4, 4, { material: 'gold' })], {
      markers: [
        { id: 'k', type: 'bat', x: 0, y: 0 },
        { id: 'd', type: 'door', x: 1, y: 0, fields: { key: 'k' } },
      ],
    });
    const level = levelOf('level', [copy('c', 'p')], { markers: [{ id: 'k', type: 'key', x: 1, y: 1 }] });
    const read = parseProject(
      text({
        levels: [level],
        prefabs: [prefab],
        materials: [{ name: 'gold', behaviour: 'ground', color: '#ffcc00' }],
      }),
    );
    const project = renameMaterial(renameType(read, 'bat', 'owl'), 'gold', 'brass');
    const { markers, layers } = builtLevel(project, project.levels[0]);
    expect([markers[1].type, markers[2].fields.key, layers[0].shapes[0].material]).toEqual([
      'owl',
      markers[1].id,
      'brass',
    ]);
  });

  test('a picture that only a prefab shows is in use', () => {
    const reference = { picture: 'sketch', x: 0, y: 0, width: 4, height: 4 };
    const project = parseProject(text({ levels: [levelOf('level', [])], prefabs: [levelOf('p', [], { reference })] }));
    expect([...usedPictures(project)]).toEqual(['sketch']);
  });

  test('a file is refused for a circle, or for more copies than a project holds; a missing prefab is noted', async () => {
    const fileWith = (prefabs) => text({ levels: [levelOf('level', [copy('c', 'p0')])], prefabs });
    const chain = (length, width) =>
      Array.from({ length }, (_, at) =>
        levelOf(
          `p${at}`,
          Array.from({ length: width }, (_, each) => copy(`c${at}-${each}`, `p${at + 1}`)),
        ),
      );
    expect(() => parseProject(fileWith([levelOf('p0', [copy('a', 'p1')]), levelOf('p1', [copy('b', 'p0')])]))).toThrow(
      '“p0” would contain itself',
    );
    expect(() => parseProject(fileWith(chain(12, 10)))).toThrow('at most 200,000 shapes');
    expect(() => parseProject(fileWith(chain(5000, 1)))).toThrow('at most 16 deep');
    const { notes } = await exportProject(parseProject(fileWith(chain(16, 1))), { format: 'json' });
    expect(notes).toEqual(['A prefab placed in “level” is no longer in the project, and is left out.']);
  });
});
