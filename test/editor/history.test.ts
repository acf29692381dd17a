import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { InputError } from '../../src/core/base/errors.ts';
import { checkEdit } from '../../src/core/editing/objects/check-edit.ts';
import { createLevel, createProject } from '../../src/core/project/create.ts';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { writeProject } from '../../src/core/project/file/write.ts';
import { LIMITS } from '../../src/core/project/schema/limits.ts';
import { shapeSchema } from '../../src/core/project/schema/shape.ts';
import { runCommand } from '../../src/studio/commands/registry.ts';
import { ARRANGE_COMMANDS } from '../../src/studio/features/selecting/arrange-commands.ts';
import { copySelection, pasteText } from '../../src/studio/features/selecting/clipboard.ts';
import {
  beginEditGroup,
  cancelGesture,
  edit,
  editLevel,
  endEditGroup,
  redo,
  undo,
} from '../../src/studio/state/history.ts';
import { openLevel } from '../../src/studio/state/selection.ts';
import { committedProject, currentLevel, isUnsaved, studio, useStudio } from '../../src/studio/state/store.ts';
import { scatteredProject } from '../bench/levels.ts';
import {
  click,
  doubleClick,
  drag,
  fileText,
  hold,
  hover,
  lift,
  path,
  press,
  rect,
  refusals,
  selected,
  shapes,
  start,
  startWith,
  steps,
} from './scripted.ts';

const SCENE = [
  [
    rect('a', 10, 10, 8, 6, { note: { kept: true } }),
    path(
      'b',
      [
        [20, 20],
        [30, 25],
        [40, 20],
      ],
      { rotation: 30 },
    ),
  ],
  [rect('c', 30, 30, 20, 12)],
];
const MARKERS = [
  { id: 'key', type: 'key', x: 12, y: 12 },
  { id: 'door', type: 'door', x: 30, y: 30, width: 2, height: 4, fields: { key: 'key' } },
];

function expectReadable() {
  const project = parseProject(fileText());
  expect(writeProject(project)).toBe(fileText());
  const ids = project.levels
    .flatMap(({ layers, markers }) => [...layers.flatMap((layer) => layer.shapes), ...markers])
    .map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
}

describe('undo', () => {
  test('a cancelled drag leaves no trace and keeps redo', () => {
    start();
    for (const x of [5, 20, 35])
      drag([
        [x, 5],
        [x + 10, 15],
      ]);
    const finished = fileText();
    press('Mod+z', 'Mod+z');
    const undone = studio().project;
    for (const key of ['Escape', 'Mod+z']) {
      hold([
        [5, 30],
        [20, 40],
      ]);
      expect([shapes().length, committedProject(studio())]).toEqual([2, undone]);
      press(key);
      hover([30, 45]);
      lift([30, 45]);
      expect(studio().project).toBe(undone);
    }
    press('Mod+y', 'Mod+Shift+z');
    expect(fileText()).toBe(finished);
  });

  test('undoing a selected shape’s creation leaves nothing selected, and nothing unsaved', () => {
    start();
    drag([
      [5, 5],
      [15, 15],
    ]);
    expect([selected().length, isUnsaved(studio())]).toEqual([1, true]);
    press('Mod+z');
    expect([selected(), isUnsaved(studio())]).toEqual([[], false]);
  });

  test('a drag that ends where it began, or a slider put back, is no step', () => {
    start(SCENE);
    press('v');
    drag([
      [10, 10],
      [20, 20],
      [10, 10],
    ]);
    beginEditGroup();
    for (const width of [70, 80, 64]) editLevel('Resize', (level) => ({ ...level, width }));
    endEditGroup();
    expect([steps(), isUnsaved(studio())]).toEqual([[], false]);
  });

  test('random edits undo to the first bytes and redo to the last', async () => {
    const faults = vi.spyOn(console, 'error');
    const point = fc
      .tuple(fc.integer({ min: -20, max: 500 }), fc.integer({ min: -20, max: 400 }))
      .map((each) => each.map((part) => part / 9));
    const points = fc.array(point, { minLength: 2, maxLength: 5 });
    const held = fc.record({ constrain: fc.boolean(), alternate: fc.boolean(), snap: fc.boolean() });
    const keys = 'r p w v v m q a ] . . , e Enter Escape Delete Mod+a Mod+d Mod+z Mod+y'.split(' ');
    const structural = [
      ...'add duplicate hide lock receive down delete'.split(' ').map((verb) => `layer.${verb}`),
      ...'add duplicate fit up delete previous next'.split(' ').map((verb) => `level.${verb}`),
      'marker.next',
      'marker.fit',
    ];
    const action = fc.oneof(
      { weight: 4, arbitrary: fc.tuple(fc.constant(drag), points, held) },
      { weight: 6, arbitrary: fc.tuple(fc.constant(press), fc.constantFrom(...keys)) },
      {
        weight: 4,
        arbitrary: fc.tuple(fc.constant(runCommand), fc.constantFrom(...ARRANGE_COMMANDS.map(({ id }) => id))),
      },
      { weight: 2, arbitrary: fc.tuple(fc.constant(runCommand), fc.constantFrom(...structural)) },
      fc.tuple(fc.constant(hold), points, held),
      fc.tuple(fc.constantFrom(click, doubleClick), point, held),
      fc.tuple(fc.constant(() => selected().length > 0 && !studio().interaction && pasteText(copySelection()))),
    );
    const labels = new Set();
    const property = fc.property(fc.array(action, { minLength: 60, maxLength: 60 }), async (actions) => {
      start(SCENE, MARKERS);
      const texts = new Map([[studio().project, fileText()]]);
      const first = fileText();
      const stopWatching = useStudio.subscribe(({ project }) => texts.getOrInsertComputed(project, writeProject));
      for (const [act, ...args] of actions) act(...args);
      stopWatching();
      cancelGesture();
      const [last, count] = [fileText(), steps().length];
      for (const label of steps()) labels.add(label);
      expectReadable();
      for (let step = 0; step < count; step++) {
        undo();
        expect(fileText(), 'a later edit changed an earlier state').toBe(texts.get(studio().project));
        const present = [...shapes(), ...currentLevel(studio()).markers].map(({ id }) => id);
        expect(present).toEqual(expect.arrayContaining(selected()));
      }
      expect(fileText()).toBe(first);
      for (let step = 0; step < count; step++) redo();
      expect(fileText()).toBe(last);
      // A command's fault is reported a tick later.
      await Promise.resolve();
      expect(faults).not.toHaveBeenCalled();
    });
    await fc.assert(property, { seed: 4, numRuns: 80 });
    expect([...labels]).toEqual(
      expect.arrayContaining(['Draw wall', 'Move', 'Flip', 'Align', 'Paste', 'Delete', 'Move points']),
    );
    expect([...labels]).toEqual(
      expect.arrayContaining(['Reorder layers', 'Move to layer', 'Resize level', 'Reorder levels', 'Delete level']),
    );
  });

  test('a step shares what it left alone, and the oldest go when the history grows too large', () => {
    startWith(scatteredProject({ side: 128, count: 100 }));
    const before = shapes();
    press('.', 'ArrowRight');
    expect(shapes().filter((each, index) => each !== before[index])).toHaveLength(1);
    const data = 'A'.repeat(100 * 2 ** 20);
    for (const id of ['one', 'two', 'three', 'four']) {
      edit(id, (project) => ({ ...project, pictures: [{ id, mediaType: 'image/png', data }] }));
    }
    expect(steps()).toEqual(['three', 'four']);
  });
});

describe('the clipboard', () => {
  test('carries shapes and markers to another project, under the pointer, with their references', () => {
    start(SCENE, MARKERS);
    press('Mod+a');
    const [text, originals] = [copySelection(), shapes()];
    startWith(createProject());
    pasteText(text);
    expect(shapes()).toEqual(originals);
    const [key, door] = currentLevel(studio()).markers;
    expect(door.fields.key).toBe(key.id);

    press('Escape', '.');
    const level = createLevel('Second');
    const one = copySelection();
    edit('Add level', (project) => ({ ...project, levels: [...project.levels, level] }));
    openLevel(level.id);
    hover([40.2, 19.9]);
    pasteText(one);
    expect(shapes()).toMatchObject([{ x: 40, y: 20, note: { kept: true } }]);
    expectReadable();
  });

  test('brings a marker’s type to a project that lacks it, and leaves that project’s own alone', () => {
    const lever = { name: 'lever', color: '#123456', icon: 'switch', fields: [{ name: 'opens', type: 'marker' }] };
    const [theirKey, myKey] = ['#111111', '#222222'].map((color) => ({ ...lever, name: 'key', color }));
    start([[]], [...MARKERS, { id: 'lever', type: 'lever', x: 5, y: 5, fields: { opens: 'door' } }]);
    edit('Declare', (project) => ({ ...project, markerTypes: [lever, theirKey, { ...lever, name: 'unused' }] }));
    press('Mod+a');
    const text = copySelection();
    startWith({ ...createProject(), markerTypes: [myKey] });
    pasteText(text);
    const [, door, pasted] = currentLevel(studio()).markers;
    expect([studio().project.markerTypes, pasted.fields]).toEqual([[myKey, lever], { opens: door.id }]);
  });

  test('keeps every digit of another tool’s long id', () => {
    start(SCENE, MARKERS);
    startWith(parseProject(fileText().replace('"key": "key"', '"ticket": 9007199254740993')));
    press('Mod+a');
    const text = copySelection();
    start();
    pasteText(text);
    expect(fileText()).toContain('"ticket": 9007199254740993');
  });

  test('whatever it holds is pasted whole or refused plainly', async () => {
    const faults = vi.spyOn(console, 'error');
    start(SCENE, MARKERS);
    press('Mod+a');
    const good = copySelection();
    const tokens = good.match(/"[^"]*"|[\d.]+|true|false|./g);
    const odd = [
      '1e999',
      '-1',
      '1e9',
      '0',
      'null',
      '[]',
      '"__proto__"',
      '"constructor"',
      '"a"',
      '',
      '['.repeat(20_000) + ']'.repeat(20_000),
    ];
    const damaged = fc
      .tuple(fc.nat(tokens.length - 1), fc.oneof(fc.constantFrom(...odd), fc.json()))
      .map(([index, token]) => tokens.with(index, token).join(''));
    const outcomes = { pasted: 0, refused: 0 };
    const property = fc.property(fc.oneof(fc.string(), fc.json(), { weight: 10, arbitrary: damaged }), (text) => {
      start();
      const before = studio().project;
      try {
        pasteText(text);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        refusals.push(error.message);
      }
      outcomes[refusals.length > 0 ? 'refused' : 'pasted']++;
      expect(studio().project === before).toBe(refusals.length > 0);
      expectReadable();
    });
    const examples = odd.flatMap((token) => [
      [good.replace('{"kept":true}', token)],
      [good.replace('"key":"key"', `"key":${token}`)],
    ]);
    await fc.assert(property, { seed: 7, numRuns: 1500, examples });
    expect(Math.min(outcomes.pasted, outcomes.refused)).toBeGreaterThan(50);
    expect(faults).not.toHaveBeenCalled();
    expect(() => pasteText(good.replace('"version":2', '"version":3'))).toThrow('newer Karst');
  });
});

test('the studio cannot be edited past the limits', () => {
  start(SCENE, MARKERS);
  const base = studio().project;
  const withShapes = (list) => ({
    ...base,
    levels: [{ ...base.levels[0], layers: [{ ...base.levels[0].layers[0], shapes: list }] }],
  });
  const [box, line] = shapes();
  const refusalOf = (project, act) => {
    startWith(project);
    act();
    expect([studio().project === project, steps()]).toEqual([true, []]);
    return refusals.join();
  };
  const draw = () =>
    drag([
      [5, 5],
      [15, 15],
    ]);
  expect(refusalOf(withShapes(Array(LIMITS.shapes).fill(box)), draw)).toBe('A project holds at most 200,000 shapes.');
  expect(
    refusalOf(withShapes([{ ...line, points: Array(LIMITS.points).fill([0, 0]) }]), () => (press('p'), draw())),
  ).toBe('A project holds at most 2,000,000 points.');
  expect(refusalOf(withShapes([{ ...box, x: LIMITS.coordinate }]), () => press('.', 'ArrowRight'))).toMatch(
    'with that x',
  );
  expect(refusalOf(base, () => editLevel('Resize', (level) => ({ ...level, width: 4097 })))).toMatch('with that width');
  const picture = { id: 'p', mediaType: 'image/png', data: 'A'.repeat(LIMITS.fileBytes - 2 ** 20) };
  const rename = (level) => ({ ...level, markers: [{ ...level.markers[0], name: 'ж'.repeat(600_000) }] });
  expect(refusalOf({ ...base, pictures: [picture] }, () => editLevel('Rename', rename))).toMatch('at most 128 MB');
});

test('one bad value among many new shapes is refused, exactly when the schema refuses it', async () => {
  const project = scatteredProject({ side: 64, count: 40, roughness: 0.5 });
  const number = fc.constantFrom(NaN, Infinity, -Infinity, -2e9, 2e9, -1, 0, 0.5, 1.5, 20.5);
  const change = fc.oneof(
    fc.tuple(fc.constantFrom('x', 'width', 'rotation', 'roughness', 'seed'), number),
    fc.tuple(fc.constant('points'), fc.array(fc.tuple(fc.constant(5), number), { maxLength: 2 })),
  );
  const property = fc.property(fc.nat(39), change, async (index, [key, value]) => {
    const edited = structuredClone(project);
    const shape = edited.levels[0].layers[0].shapes[index];
    fc.pre(key in shape);
    shape[key] = value;
    const accepted = await Promise.try(checkEdit, project, edited).then(
      () => true,
      () => false,
    );
    expect(accepted).toBe(shapeSchema.safeParse(shape).success);
  });
  await fc.assert(property, { seed: 3, numRuns: 400 });
});
