import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { beforeAll, describe, expect, test } from 'vitest';
import { deleteChoice, renameField, retypeField } from '../../src/core/editing/structure/field-edits.ts';
import { withFlag, withoutLayer, withStandingCopied } from '../../src/core/editing/structure/layers.ts';
import { copyLevel } from '../../src/core/editing/structure/levels.ts';
import { lossesBetween } from '../../src/core/editing/structure/losses.ts';
import { flipping, turning } from '../../src/core/generators/placing/pose.ts';
import { markerPose } from '../../src/core/generators/placing/poses.ts';
import { exportProject, parseProject } from '../../src/core/index.ts';
import { markerPoints } from '../../src/core/project/marker-geometry.ts';
import { exportTo, sharedFolder } from '../exports/caves.ts';
import { GODOT, importIntoGodot, runInGodot } from '../support/godot.ts';
import { ldtkFaults } from '../support/ldtk.ts';
import { readInTiled, TILED } from '../support/tiled.ts';

const ROUTE = [
  [0, 0],
  [4, 0],
  [4, 2],
];
const room = { id: 'room', role: 'room', kind: 'rect', x: 8, y: 6, width: 14, height: 10 };
const fields = [
  { name: 'post', type: 'point' },
  { name: 'friends', type: 'marker', list: true },
  { name: 'moods', type: 'choice', choices: ['calm', 'cross'], list: true },
  { name: 'cloak', type: 'color', default: '#336699' },
  { name: 'speech', type: 'longText' },
];
const values = { post: { offset: [1, 3] }, friends: ['zone', 'key'], moods: ['cross', 'calm'], speech: 'Halt!\nWho?' };
const markers = [
  { id: 'guard', name: 'Guard', type: 'guard', x: 3, y: 2, points: ROUTE, fields: values, layer: 'cast' },
  { id: 'zone', name: 'Zone', type: 'note', x: 9, y: 7, points: ROUTE, closed: true, layer: 'cast' },
  { id: 'key', name: 'Key', type: 'key', x: 3.5, y: 8.5 },
];
const layers = [{ id: 'cave', shapes: [room] }, { id: 'cast' }];
const project = parseProject(
  JSON.stringify({
    format: 'karst',
    version: 2,
    name: 'Keep',
    markerTypes: [{ name: 'guard', sprite: 'statue', fields }],
    levelFields: [
      { name: 'music', type: 'text', default: 'drips' },
      { name: 'par', type: 'integer' },
    ],
    levels: [{ id: 'a', name: 'A', width: 16, height: 12, fields: { par: 40 }, layers, markers }],
  }),
);
const [level] = project.levels;
const [guard] = level.markers;

test('a turn or a flip takes the path and the point fields along', () => {
  const turned = turning({ x: 0, y: 0 }, 90)(guard, markerPose);
  expect(markerPoints(turned)).toEqual([
    [-2, 3],
    [-2, 7],
    [-4, 7],
  ]);
  expect(turned.fields.post).toEqual({ offset: [-3, 1] });
  const flipped = flipping({ x: 10, y: 0 }, 'horizontally')(guard, markerPose);
  expect(markerPoints(flipped)).toEqual([
    [17, 2],
    [13, 2],
    [13, 4],
  ]);
  expect(flipped.fields.post).toEqual({ offset: [-1, 3] });
});

test("a copy's lists refer to the copies, and a layer takes its markers along", () => {
  const copy = copyLevel(project, level);
  expect(copy.markers[0]).toMatchObject({
    layer: copy.layers[1].id,
    fields: { friends: copy.markers.slice(1).map(({ id }) => id) },
  });
  const [, , , twin, twinZone] = withStandingCopied(project, level, 'cast', 'cave').markers;
  expect(twin).toMatchObject({ layer: 'cave', fields: { friends: [twinZone.id, 'key'] } });
  expect(withoutLayer(level, 'cast').markers.map(({ id }) => id)).toEqual(['key']);
});

test('a change of type says what it costs, for lists and for levels', () => {
  const place = (fieldName, typeName = 'guard') => ({ typeName, fieldName });
  const single = retypeField(project, place('friends'), 'marker', false);
  expect(single.levels[0].markers[0].fields.friends).toBe('zone');
  expect(lossesBetween(project, single)).toEqual(['1 marker loses its reference in “friends”.']);
  expect(lossesBetween(project, retypeField(project, place('speech'), 'longText', true))).toEqual([]);
  expect(deleteChoice(project, place('moods'), 'cross').levels[0].markers[0].fields.moods).toEqual(['calm']);
  expect(renameField(project, place('par', null), 'time').levels[0].fields).toEqual({ time: 40 });
  expect(lossesBetween(project, retypeField(project, place('par', null), 'color'))).toEqual([
    'The value of “par” changes in “A”.',
  ]);
});

test('a hidden marker is left out, with a note', async () => {
  const levels = [withFlag(level, 'hidden', new Set(['key']))];
  const { files, notes } = await exportProject({ ...project, levels }, { format: 'json' });
  expect(JSON.parse(new TextDecoder().decode(files[0].bytes)).markers.map(({ id }) => id)).toEqual(['guard', 'zone']);
  expect(notes).toEqual([expect.stringContaining('1 hidden marker')]);
});

test('in a picture, a key is a small shape in its colour, and no disc', async () => {
  const { files } = await exportProject(project, { format: 'png', look: 'ink', markers: true, scale: 32 });
  const { data, width } = PNG.sync.read(Buffer.from(files[0].bytes));
  let yellow = 0;
  for (let y = 8 * 32; y < 9 * 32; y++) {
    for (let x = 3 * 32; x < 4 * 32; x++)
      yellow += Number(data[(y * width + x) * 4] - data[(y * width + x) * 4 + 2] > 100);
  }
  expect(yellow / 32 / 32).toBeGreaterThan(0.02);
  expect(yellow / 32 / 32).toBeLessThan(0.4);
});

describe('in engines', () => {
  const folder = sharedFolder();
  beforeAll(async () => {
    for (const format of ['tmj', 'tmx', 'godot', 'ldtk']) await exportTo(folder, project, { format });
  });

  test.skipIf(!TILED).each(['tmj', 'tmx'])('Tiled reads the %s', async (format) => {
    const map = await readInTiled(join(folder, `A.${format}`));
    const valuesOf = ({ properties }) => Object.fromEntries(properties.map(({ name, value }) => [name, value]));
    const [patrol, zone, key] = map.layers.find(({ name }) => name === 'Markers').objects;
    const corners = ROUTE.map(([x, y]) => ({ x: x * 16, y: y * 16 }));
    expect([patrol, zone]).toMatchObject([{ x: 48, y: 32, polyline: corners }, { polygon: corners }]);
    expect(valuesOf(patrol)).toMatchObject({
      post: '[64,80]',
      friends: `[${zone.id},${key.id}]`,
      cloak: '#ff336699',
      speech: 'Halt!\nWho?',
    });
    expect(valuesOf(map)).toEqual({ music: 'drips', par: 40 });
  });

  test('LDtk gets arrays, points, colours and level fields', () => {
    const file = JSON.parse(readFileSync(join(folder, 'Keep.ldtk'), 'utf8'));
    const valuesOf = ({ fieldInstances }) =>
      Object.fromEntries(fieldInstances.map((each) => [each.__identifier, [each.__type, each.__value]]));
    const [patrol, zone, key] = file.levels[0].layerInstances.flatMap(({ entityInstances }) => entityInstances);
    expect(ldtkFaults(file)).toEqual([]);
    expect(valuesOf(patrol)).toMatchObject({
      path: [
        'Array<Point>',
        [
          { cx: 3, cy: 2 },
          { cx: 7, cy: 2 },
          { cx: 7, cy: 4 },
        ],
      ],
      friends: ['Array<EntityRef>', [{ entityIid: zone.iid }, { entityIid: key.iid }]],
      cloak: ['Color', '#336699'],
      speech: ['Multilines', 'Halt!\nWho?'],
    });
    expect(valuesOf(file.levels[0])).toEqual({ music: ['String', 'drips'], par: ['Int', 40] });
  });

  test.skipIf(!GODOT)('Godot follows the path, and finds the zone', async () => {
    await importIntoGodot(folder);
    const seen = await runInGodot(
      folder,
      `func run(_input):
	var level = load("res://A.tscn").instantiate()
	root.add_child(level)
	await physics_frame
	await physics_frame
	var guard = level.get_node("Markers/Guard")
	var query = PhysicsPointQueryParameters2D.new()
	query.collide_with_areas = true
	var zones = []
	for place in [Vector2(12, 7.5), Vector2(10, 8.5)]:
		query.position = place * 16
		zones.append(level.get_world_2d().direct_space_state.intersect_point(query).size())
	return {
		"length": guard.get_node("Path").curve.get_baked_length(),
		"zones": zones,
		"friends": guard.get_meta("friends").map(func(path): return guard.get_node(path).name),
		"post": guard.get_meta("post") == Vector2(64, 80),
		"cloak": guard.get_meta("cloak").to_html(false),
		"level": level.get_meta("fields"),
	}
`,
    );
    expect(seen).toEqual({
      length: expect.closeTo(96),
      zones: [1, 0],
      friends: ['Zone', 'Key'],
      post: true,
      cloak: '336699',
      level: { music: 'drips', par: 40 },
    });
  });
});
