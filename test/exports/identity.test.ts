import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { markerNumbers } from '../../src/core/formats/exporter/identity.ts';
import { exportProject } from '../../src/core/index.ts';
import { GODOT, importIntoGodot, runInGodot } from '../support/godot.ts';
import { ldtkFaults } from '../support/ldtk.ts';
import { readInTiled, TILED } from '../support/tiled.ts';
import { exportTo, projectOf, sharedFolder } from './caves.ts';

const marker = (id, type, fields = {}, more = {}) => ({ id, type, x: 4, y: 4, fields, ...more });
const ORDERS = ['Boss.noimp', 'Water:Wheel', 'Cart.vehicle', 'Crate/rigid', 'Ghost@noimp'];

/** Two states of one project: the second has lost markers, and has other values. */
function version(isLater) {
  const markers = [
    ...(isLater ? [] : [marker('first', 'enemy'), marker('twin-1', 'note', {}, { name: 'Twin' })]),
    marker('second', 'enemy', { health: isLater ? 2.5 : 2 }),
    marker('third', 'enemy'),
    ...['twin-2', 'twin-3'].map((id) => marker(id, 'note', { text: isLater ? 5 : 'five' }, { name: 'Twin' })),
    marker('lamp', 'light', { radius: isLater ? 2.5 : 2 }, { name: 'Lamp' }),
    marker('near', 'key'),
    marker('door', 'door', { key: isLater ? 'far' : 'near' }, { width: 1, height: 2 }),
    marker('lever', 'lever'),
    ...ORDERS.map((name) => marker(name, 'pocket', {}, { name })),
  ];
  const levels = [
    { id: 'a', name: 'A', markers, shapes: [{ role: 'room', kind: 'rect', x: 8, y: 8, width: 12, height: 12 }] },
    { id: 'b', name: 'B', tileSize: 8, markers: [marker('far', 'key'), marker('gate', 'door')] },
  ];
  const lever = { name: 'lever', fields: [{ name: 'opens', type: 'marker', default: 'gate' }] };
  return projectOf(levels, { version: 2, markerTypes: [lever] });
}

const folder = sharedFolder();
const STATES = ['earlier', 'later'];
const DECLARED = ['health', 'radius', 'text', 'key', 'opens'];

/** Each state is `{ [Karst id]: { identity, types } }`, as a loader saw it. */
function expectLasting([earlier, later], types) {
  expect(Object.keys(later)).toEqual(version(true).levels[0].markers.map(({ id }) => id));
  expect(earlier).toMatchObject(later);
  expect(new Set(Object.values(earlier).map(({ identity }) => identity)).size).toBe(Object.keys(earlier).length);
  expect(Object.assign({}, ...Object.values(later).map((each) => each.types))).toEqual(types);
}

const declaredOf = (entries) => Object.fromEntries(entries.filter(([name]) => DECLARED.includes(name)));

beforeAll(async () => {
  for (const state of STATES) {
    for (const format of ['tmj', 'tmx', 'godot', 'ldtk', 'glb'])
      await exportTo(join(folder, state), version(state === 'later'), { format });
  }
});

describe.skipIf(!TILED)('in Tiled', () => {
  const valuesOf = ({ properties }) => Object.fromEntries(properties.map(({ name, value }) => [name, value]));

  test.each(['tmj', 'tmx'])('a marker of a %s keeps its id and the types of its fields', async (format) => {
    const maps = await Promise.all(STATES.map((state) => readInTiled(join(folder, state, `A.${format}`))));
    const states = maps.map(({ layers }) =>
      Object.fromEntries(layers[1].objects.map((object) => [valuesOf(object).karst_id, object])),
    );
    const described = (objects) =>
      Object.fromEntries(
        Object.entries(objects).map(([id, object]) => [
          id,
          { identity: object.id, types: declaredOf(object.properties.map(({ name, type }) => [name, type])) },
        ]),
      );
    expectLasting(states.map(described), {
      health: 'int',
      radius: 'float',
      text: 'string',
      key: 'object',
      opens: 'object',
    });
    const [earlier, later] = states;
    expect(valuesOf(earlier.door).key).toBe(earlier.near.id);
    expect(valuesOf(later.door)).toMatchObject({ key: 0, key_id: 'far', key_level: `B.${format}` });
    expect(valuesOf(later.lever)).toMatchObject({ opens_id: 'gate' });
    expect(valuesOf(later.second)).toMatchObject({ health: 3, health_text: '2.5' });
  });

  test("a smooth tmx has what Unity's importer needs: rock that is not hidden, and rectangles that are triggers", async () => {
    await exportTo(join(folder, 'unity'), version(false), { format: 'tmx', style: 'smooth' });
    const [, rock, markers] = (await readInTiled(join(folder, 'unity', 'A.tmx'))).layers;
    expect(rock).toMatchObject({ name: 'Rock', visible: true, opacity: 0 });
    const triggers = markers.objects.map(valuesOf).filter((values) => values['unity:IsTrigger'] === true);
    expect(triggers.map((values) => values.karst_id)).toEqual(['door']);
  });
});

test.skipIf(!GODOT)("in Godot, a marker keeps its node's name and the types of its fields", async () => {
  const script = `func describe(node):
	var values = {}
	for key in node.get_meta_list(): values[key] = type_string(typeof(node.get_meta(key)))
	var id = node.get_meta("extras").id if node.has_meta("extras") else node.get_meta("karst_id")
	return {"id": id, "name": node.name, "class": node.get_class(), "types": values}

func run(paths):
	var result = []
	for path in paths:
		var scene = load(path).instantiate()
		result.append(scene.find_child("Markers").get_children().map(describe))
		scene.free()
	return result
`;
  await importIntoGodot(folder);
  const paths = ['tscn', 'glb'].flatMap((ending) => STATES.map((state) => `res://${state}/A.${ending}`));
  const loaded = await runInGodot(folder, script, paths);
  const states = loaded.map((nodes) =>
    Object.fromEntries(
      nodes.map(({ id, name, types }) => [id, { identity: name, types: declaredOf(Object.entries(types)) }]),
    ),
  );
  expectLasting(states.slice(0, 2), {
    health: 'int',
    radius: 'float',
    text: 'String',
    key: 'NodePath',
    opens: 'NodePath',
  });
  expectLasting(states.slice(2), {});
  // Games store these names, so the number must never change.
  expect(states[0]).toMatchObject({
    lamp: { identity: 'Lamp' },
    third: { identity: 'enemy_248789125' },
  });
  // No name is taken for an order to drop the node or to make it a body.
  expect(new Set(loaded[3].map((node) => node.class))).toEqual(new Set(['Node3D']));
});

describe('in LDtk', () => {
  const read = (state) => JSON.parse(readFileSync(join(folder, state, 'Awkward.ldtk'), 'utf8'));
  const valueOf = ({ fieldInstances }, name) => fieldInstances.find((field) => field.__identifier === name).__value;
  const entitiesOf = ({ layerInstances }) => layerInstances.flatMap(({ entityInstances }) => entityInstances);

  test('a marker keeps its iid and the types of its fields', () => {
    const states = STATES.map((state) =>
      Object.fromEntries(
        entitiesOf(read(state).levels[0]).map((entity) => [
          valueOf(entity, 'karst_id'),
          {
            identity: entity.iid,
            types: declaredOf(entity.fieldInstances.map((field) => [field.__identifier, field.__type])),
          },
        ]),
      ),
    );
    expectLasting(states, { health: 'Int', radius: 'Float', text: 'String', key: 'EntityRef', opens: 'EntityRef' });
  });

  test('a reference, set by hand or by a default, leads to another level', async () => {
    const project = read('later');
    const withIid = (list, wanted) => list.find(({ iid }) => iid === wanted);
    const follow = (type, field) => {
      const from = entitiesOf(project.levels[0]).find((entity) => entity.__identifier === type);
      const { levelIid, layerIid, entityIid } = valueOf(from, field);
      const layer = withIid(withIid(project.levels, levelIid).layerInstances, layerIid);
      return valueOf(withIid(layer.entityInstances, entityIid), 'karst_id');
    };
    expect([follow('door', 'key'), follow('lever', 'opens')]).toEqual(['far', 'gate']);
    expect(ldtkFaults(project)).toEqual([]);

    const { files, notes } = await exportProject(version(true), { format: 'ldtk', level: 'A' });
    expect(ldtkFaults(JSON.parse(Buffer.from(files[0].bytes).toString()))).toEqual([]);
    expect(notes).toContainEqual(expect.stringContaining('“B”, which is not exported'));
  });
});

test("an SVG's markers carry their ids", async () => {
  const { files } = await exportProject(version(false), { format: 'svg', level: 'B', markers: true });
  const ids = Buffer.from(files[0].bytes)
    .toString()
    .match(/(?<=<g data-karst-id=")[^"]*/g);
  expect(ids).toEqual(['far', 'gate']);
});

test('ids that clash are settled the same way in any order', () => {
  const markers = Array.from({ length: 100_000 }, (_, index) => ({ id: `m${index}` }));
  const numbers = markerNumbers(markers);
  const displaced = markers.filter((each) => markerNumbers([each]).get(each.id) !== numbers.get(each.id));
  // So many ids clash about five times in 30 bits.
  expect(displaced.length).toBeGreaterThan(0);
  expect(displaced.length).toBeLessThan(20);
  expect(new Set(numbers.values()).size).toBe(markers.length);
  const reversed = markerNumbers(markers.toReversed());
  expect(markers.filter(({ id }) => reversed.get(id) !== numbers.get(id))).toEqual([]);
});
