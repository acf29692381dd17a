import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as fields from '../../src/core/editing/structure/field-edits.ts';
import { moveToLayer, renameLayer } from '../../src/core/editing/structure/layers.ts';
import { copyLevel, deleteLevel, isUntouched, renameLevel } from '../../src/core/editing/structure/levels.ts';
import { lossesBetween } from '../../src/core/editing/structure/losses.ts';
import { anchoredEdges, fittedEdges, resizeLevel } from '../../src/core/editing/structure/resize.ts';
import { deleteTileset } from '../../src/core/editing/structure/tilesets.ts';
import {
  changeMarkersOfType,
  deleteType,
  markersOfType,
  renameType,
  retypeMarkers,
  typesInUse,
} from '../../src/core/editing/structure/type-edits.ts';
import { bakeTiles } from '../../src/core/generators/placing/bake.ts';
import { createProject } from '../../src/core/project/create.ts';
import { parseProject } from '../../src/core/project/file/parse.ts';
import { writeProject } from '../../src/core/project/file/write.ts';
import { fieldValuesOf } from '../../src/core/project/marker-types.ts';
import { brokenReferences } from '../../src/core/project/references.ts';
import { FIELD_TYPES } from '../../src/core/project/schema/marker.ts';
import { projectSchema } from '../../src/core/project/schema/project.ts';
import { scatteredLevel } from '../bench/levels.ts';

const room = (id, x = 5) => ({ id, role: 'room', kind: 'rect', x, y: 5, width: 4, height: 2 });
const marker = (id, type, values = {}) => ({ id, type, x: 1.5, y: 2.5, fields: values });
const game = projectSchema.parse({
  format: 'karst',
  version: 2,
  markerTypes: [
    {
      name: 'chest',
      fields: [
        { name: 'loot', type: 'choice', choices: ['gold', 'sword'] },
        { name: 'count', type: 'text', default: '2' },
        { name: 'guard', type: 'marker' },
      ],
    },
  ],
  levels: [
    {
      id: 'one',
      name: 'One',
      width: 20,
      height: 10,
      layers: [
        { id: 'low', shapes: [room('a'), room('b')] },
        { id: 'high', shapes: [room('c'), room('d')] },
        { id: 'shut', name: 'Shut', locked: true },
      ],
      markers: [
        marker('key', 'key'),
        marker('door', 'door', { key: 'key' }),
        marker('exit', 'exit', { level: 'two' }),
        marker('chest1', 'chest', { loot: 'sword', count: '7', guard: 'troll' }),
      ],
    },
    {
      id: 'two',
      name: 'Two',
      width: 8,
      height: 8,
      markers: [
        marker('troll', 'troll', { mood: 'calm' }),
        marker('chest2', 'chest', { count: 'many' }),
        marker('unset', 'door'),
      ],
    },
  ],
});
const valuesOf = (project, type = 'chest') =>
  project.levels.flatMap(({ markers }) =>
    markers.filter((each) => each.type === type).map((each) => fieldValuesOf(project, each)),
  );

describe('resizing', () => {
  const level = {
    ...scatteredLevel({ side: 40, count: 24, roughness: 0.6 }),
    markers: game.levels[0].markers,
    reference: { picture: 'p', x: 20, y: 20, width: 30, height: 10, opacity: 0.5, locked: true, hidden: false },
  };
  const before = bakeTiles(level).tiles;

  test('from any side, then saved, reopened and grown back, gives the same level and never moves the rock', async () => {
    const change = fc.integer({ min: -19, max: 19 });
    const property = fc.property(change, change, change, change, (minX, minY, right, bottom) => {
      const resized = resizeLevel(level, { minX, minY, maxX: 40 + right, maxY: 40 + bottom });
      const { tiles, width, height } = bakeTiles(resized);
      const moved = [];
      for (let y = Math.max(0, minY); y < Math.min(40, minY + height); y++) {
        for (let x = Math.max(0, minX); x < Math.min(40, minX + width); x++) {
          if (tiles[(y - minY) * width + x - minX] !== before[y * 40 + x]) moved.push([x, y]);
        }
      }
      expect(moved).toEqual([]);
      expect(resized.markers[0]).toMatchObject({ x: 1.5 - minX, y: 2.5 - minY });
      expect(resized.reference).toMatchObject({ x: 20 - minX, y: 20 - minY });
      const [reopened] = parseProject(writeProject(createProject('Resized', resized))).levels;
      expect(resizeLevel(reopened, { minX: -minX, minY: -minY, maxX: 40 - minX, maxY: 40 - minY })).toEqual(level);
    });
    await fc.assert(property, { seed: 4, numRuns: 30 });
  });

  test('the anchor says which sides take the change', () => {
    expect(anchoredEdges(level, 50, 30, [0, 0])).toEqual({ minX: 0, minY: 0, maxX: 50, maxY: 30 });
    expect(anchoredEdges(level, 50, 30, [0.5, 0.5])).toEqual({ minX: -5, minY: 5, maxX: 45, maxY: 35 });
    expect(anchoredEdges(level, 50, 30, [1, 1])).toEqual({ minX: -10, minY: 10, maxX: 40, maxY: 40 });
  });

  test('fitting leaves rock all round, and loses no open tile', () => {
    const open = ({ tiles }) => tiles.filter((tile) => tile === 0).length;
    const fitted = bakeTiles(resizeLevel(level, fittedEdges(level)));
    expect(open(fitted)).toBe(open(bakeTiles(resizeLevel(level, { minX: -60, minY: -60, maxX: 100, maxY: 100 }))));
    const { width, height, tiles } = fitted;
    const onRim = (at) => at < width || at >= width * (height - 1) || at % width === 0 || at % width === width - 1;
    expect(tiles.every((tile, at) => tile === 1 || !onRim(at))).toBe(true);
    expect(fittedEdges(game.levels[0])).toEqual({ minX: -1, minY: 0, maxX: 9, maxY: 8 });
    expect(fittedEdges(createProject().levels[0])).toBeUndefined();
  });

  test('past the limit is refused', () => {
    expect(() => resizeLevel(level, { minX: -1, minY: 0, maxX: 4096, maxY: 5 })).toThrow('this would be 4097 × 5');
  });
});

describe('levels and layers', () => {
  test('a copy shares no id, and its door has its own key', () => {
    const copy = copyLevel(game, game.levels[0]);
    const idsIn = (level) => new Set(JSON.stringify(level).match(/"id":"[^"]+"/g));
    expect(idsIn(copy).size).toBe(12);
    expect(idsIn(copy).isDisjointFrom(idsIn(game.levels[0]))).toBe(true);
    const [key, door, exit, chest] = copy.markers;
    expect([copy.name, door.fields.key, exit.fields.level, chest.fields.guard]).toEqual([
      'One 2',
      key.id,
      'two',
      'troll',
    ]);
  });

  test('a level needs a name of its own, and the last one stays', () => {
    expect(() => renameLevel(game, 'one', ' Two ')).toThrow('already a level named “Two”');
    expect(() => renameLevel(game, 'one', ' ')).toThrow('needs a name');
    expect(() => deleteLevel(deleteLevel(game, 'one'), 'two')).toThrow('at least one level');
  });

  test('a layer needs a name of its own', () => {
    expect(() => renameLayer(game.levels[0], 'low', 'Shut ')).toThrow('already a layer named “Shut”');
    expect(renameLayer(game.levels[0], 'shut', 'Shut')).toEqual(game.levels[0]);
  });

  test('a first level may be replaced only while nothing but its tiles has been set', () => {
    const [first] = parseProject(writeProject(createProject())).levels;
    const layers = [{ ...first.layers[0], name: 'Pits' }];
    const changes = [
      {},
      { tileSize: 8, tileset: 'ice' },
      { name: 'Crypt' },
      { width: 90 },
      { view: 'side' },
      { layers },
    ];
    expect(changes.map((change) => isUntouched({ ...first, ...change }))).toEqual([
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
  });

  test('shapes move between layers in paint order, but not into a locked one', () => {
    const { layers } = moveToLayer(game.levels[0], new Set(['b', 'a', 'c']), 'high');
    expect(layers.map(({ shapes }) => shapes.map(({ id }) => id).join(''))).toEqual(['', 'cdab', '']);
    expect(() => moveToLayer(game.levels[0], new Set(['a']), 'shut')).toThrow('“Shut” is locked');
  });
});

describe('marker types', () => {
  const loot = { typeName: 'chest', fieldName: 'loot' };
  const count = { typeName: 'chest', fieldName: 'count' };

  test('renaming a type, a field or a choice keeps the values in every level', () => {
    const renamed = renameType(
      fields.renameField(fields.renameChoice(game, loot, 'sword', 'axe'), loot, 'constructor'),
      'chest',
      'crate',
    );
    expect(valuesOf(parseProject(writeProject(renamed)), 'crate')).toEqual([
      { constructor: 'axe', count: '7', guard: 'troll' },
      { constructor: 'gold', count: 'many', guard: null },
    ]);
  });

  test('a rename that would lose a value or a meaning is refused', () => {
    expect(() => fields.renameField(game, loot, 'count')).toThrow('already a field');
    expect(() => fields.renameField(game, loot, '__proto__')).toThrow('cannot name a field');
    expect(() => renameType(game, 'chest', 'troll')).toThrow('already a marker type');
    expect(() => renameType(game, 'start', 'spawn')).toThrow('built in');
    expect(() => fields.deleteField(game, { typeName: 'door', fieldName: 'key' })).toThrow('built in');
    const added = fields.addField(game, 'troll');
    expect(() => {
      const withValue = structuredClone(added);
      withValue.levels[1].markers[0].fields.field = 'x';
      fields.renameField(withValue, { typeName: 'troll', fieldName: 'field' }, 'mood');
    }).toThrow('already has a value named “mood”');
  });

  test('values that have a meaning in a field’s new type carry over', () => {
    expect(valuesOf(fields.retypeField(game, count, 'number')).map((each) => each.count)).toEqual([7, 2]);
    expect(fields.retypeField(game, count, 'choice').markerTypes[0].fields[1].choices).toEqual(['2', '7', 'many']);
    expect(valuesOf(fields.deleteChoice(game, loot, 'sword')).map((each) => each.loot)).toEqual(['gold', 'gold']);
  });

  test('a default reaches the markers that have no value of their own', () => {
    expect(valuesOf(fields.setFieldDefault(game, loot, 'sword'))[1].loot).toBe('sword');
    expect(valuesOf(fields.setFieldDefault(game, count, '9')).map((each) => each.count)).toEqual(['7', 'many']);
  });

  test('markers of an undeclared or deleted type keep their values', () => {
    expect(
      typesInUse(game)
        .map(({ name }) => name)
        .join(' '),
    ).toBe('start exit door key item enemy light note pocket ability link chest troll');
    expect(valuesOf(renameType(game, 'troll', 'ogre'), 'ogre')).toEqual([{ mood: 'calm' }]);
    expect(valuesOf(deleteType(game, 'chest'))).toEqual(valuesOf(game).map(({ guard: _reference, ...plain }) => plain));
  });

  test('deleting a target breaks just the references to it', () => {
    expect(brokenReferences(game)).toEqual([]);
    expect(brokenReferences(deleteLevel(game, 'two')).map(({ message }) => message)).toEqual([
      'The exit has a missing level in its “level” field.',
      'The chest has a missing marker in its “guard” field.',
    ]);
  });
});

describe('what an edit would lose', () => {
  const chest = (fieldName) => ({ typeName: 'chest', fieldName });
  const retyped = (project, from, to) =>
    retypeMarkers(project, new Set(markersOfType(project, from).map(({ id }) => id)), to);
  const numbers = (...amounts) => ({
    ...game,
    levels: [{ ...game.levels[1], markers: amounts.map((radius, at) => marker(`m${at}`, 'light', { radius })) }],
  });
  const radius = { typeName: 'light', fieldName: 'radius' };
  const tiled = {
    ...game,
    tilesets: ['Bricks', 'Spare'].map((name) => ({ id: name, name, picture: 'p', layout: 'corners' })),
    levels: game.levels.map((level) => ({ ...level, tileset: 'Bricks' })),
  };

  test.for([
    [
      'deleting a type',
      game,
      (project) => deleteType(project, 'chest'),
      [
        '2 markers of the type “chest” will stay, with no colour, icon or field types.',
        '1 marker loses its reference in “guard”.',
      ],
    ],
    [
      'making a door a note',
      game,
      (project) => retyped(project, 'door', 'note'),
      ['1 marker loses its reference in “key”.'],
    ],
    ['making a troll a chest', game, (project) => retyped(project, 'troll', 'chest'), []],
    [
      'making a reference text',
      game,
      (project) => fields.retypeField(project, chest('guard'), 'text'),
      ['1 marker loses its reference in “guard”.'],
    ],
    [
      'making text a number',
      game,
      (project) => fields.retypeField(project, chest('count'), 'number'),
      ['1 marker loses its value of “count”.'],
    ],
    ['making text a choice', game, (project) => fields.retypeField(project, chest('count'), 'choice'), []],
    ['making whole numbers integers', numbers(2, 0), (project) => fields.retypeField(project, radius, 'integer'), []],
    [
      'rounding',
      numbers(2.5, 4, 0.2, 1e300),
      (project) => fields.retypeField(project, radius, 'integer'),
      ['“radius” changes in 2 markers: for example, “2.5” becomes “3”.', '1 marker loses its value of “radius”.'],
    ],
    [
      'deleting the default choice',
      game,
      (project) => fields.deleteChoice(project, chest('loot'), 'gold'),
      ['The default of “loot” goes from “gold” to “sword”, which changes 1 marker.'],
    ],
    [
      'deleting a tileset in use',
      tiled,
      (project) => deleteTileset(project, 'Bricks'),
      ['Limestone takes the place of “Bricks” in “One” and “Two”.'],
    ],
    ['deleting a spare tileset', tiled, (project) => deleteTileset(project, 'Spare'), []],
    [
      'deleting a placed tower',
      {
        ...game,
        towers: [{ id: 't', name: 'Spire', seed: '' }],
        levels: [{ ...game.levels[0], placements: [{ id: 'p', source: 't' }] }],
      },
      (project) => ({ ...project, towers: [] }),
      ['“Spire” is placed in “One”, and will go from there too.'],
    ],
  ])('by %s', ([, project, change, losses]) => expect(lossesBetween(project, change(project))).toEqual(losses));

  test('no change of type leaves an id or a null outside a reference', () => {
    const named = changeMarkersOfType(game, 'troll', (troll) => ({ ...troll, name: 'Grendel' }));
    const project = changeMarkersOfType(named, 'door', (door) => ({ ...door, fields: { key: null, ...door.fields } }));
    const guards = (type) => valuesOf(fields.retypeField(project, chest('guard'), type)).map(({ guard }) => guard);
    expect(Object.fromEntries(FIELD_TYPES.map((type) => [type, guards(type)[0]]))).toEqual({
      text: 'Grendel',
      longText: 'Grendel',
      color: '#ffffff',
      point: null,
      choice: 'Grendel',
      number: 0,
      integer: 0,
      boolean: false,
      marker: 'troll',
      level: null,
    });
    expect(valuesOf(retyped(project, 'door', 'note'), 'note')).toEqual([{ text: '' }, { text: '' }]);
  });

  test('a reference stays one in a type that has the same field', () => {
    const gates = { ...game, markerTypes: [{ name: 'gate', fields: [{ name: 'key', type: 'marker' }] }] };
    const after = retyped(gates, 'door', 'gate');
    expect([valuesOf(after, 'gate')[0], lossesBetween(gates, after)]).toEqual([{ key: 'key' }, []]);
  });
});
