import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { caveJsonSchema } from '../../src/core/formats/json/json-schema.ts';
import { planExport } from '../../src/core/index.ts';
import { launchChromium } from '../support/chromium.ts';
import { GODOT, importIntoGodot, picturesInGodot, runInGodot, VIRTUAL_SCREEN } from '../support/godot.ts';
import { LDTK_SCHEMA, ldtkFaults, ldtkSchemaFaults } from '../support/ldtk.ts';
import { openInPhaser } from '../support/phaser.ts';
import { decodePng, differingPixels } from '../support/pixels.ts';
import { readInTiled, renderInTiled, TILED } from '../support/tiled.ts';
import { exportTo, sharedFolder } from './caves.ts';
import { DRESSED, FLAGS, SIZE } from './dressed-levels.ts';
import { SIDE_GAME } from './game-levels.ts';

const folder = sharedFolder();
const STYLES = ['tiles', 'smooth'];
const PIXELS = { width: SIZE.width * 16, height: SIZE.height * 16 };

async function studioPicture(project, level, style) {
  const { files } = await planExport(project, { format: 'png', level, look: style === 'tiles' ? 'tiles' : 'stone' });
  return decodePng(Buffer.concat([...files[0].chunks()]));
}

function pixelAt({ data, width }, x, y) {
  const at = (Math.floor(y * 16) * width + Math.floor(x * 16)) * 4;
  return [...data.subarray(at, at + 3)];
}

function partOf({ data, width }, left, right) {
  const isIn = (at) => (at >> 2) % width >= left * 16 && (at >> 2) % width < right * 16;
  return { ...PIXELS, data: data.filter((_, at) => isIn(at)) };
}

/** Engines resample a turned edge in their own ways. One flag that is flipped wrongly differs in 250 pixels or more. */
async function expectProps(drawn, style) {
  const studio = await studioPicture(DRESSED, 'Props', style);
  expect(differingPixels(partOf(drawn, 0, 25), partOf(studio, 0, 25), 3)).toBeLessThan(60);
  const bare = structuredClone(DRESSED);
  delete bare.levels[0].layers[0].shapes[1].dressing;
  const scatter = (picture) => differingPixels(partOf(drawn, 25, 72), partOf(picture, 25, 72), 48);
  expect(scatter(studio)).toBeLessThan(scatter(await studioPicture(bare, 'Props', style)) / 5);
}

async function expectBackdrop(drawn, style) {
  expect(differingPixels(drawn, await studioPicture(DRESSED, 'Hills', style), 8)).toBeLessThan(5);
}

describe.skipIf(!TILED)('Tiled', () => {
  test.each([
    ['tmj', 'tiles'],
    ['tmx', 'smooth'],
  ])('shows props where the studio does, and reads the rest: %s, %s', async (format, style) => {
    const { notes } = await exportTo(join(folder, format), DRESSED, { format, style });
    const file = (name) => join(folder, format, `${name}.${format}`);
    await expectProps(await renderInTiled(file('Props')), style);

    const dark = await readInTiled(file('Dark'));
    const objectsOf = (layer) => dark.layers.find(({ name }) => name === layer).objects;
    expect(dark.properties).toMatchObject([{ name: 'ambient_light', type: 'color' }]);
    expect(objectsOf('Lights')[0]).toMatchObject({ x: 224, y: 160, point: true });
    expect(objectsOf('Lights')[0].properties).toContainEqual({ name: 'radius', type: 'float', value: 192 });
    expect(objectsOf('Labels')[0].text).toMatchObject({ text: DRESSED.levels[1].labels[0].text, pixelsize: 32 });
    expect(notes).toContainEqual(expect.stringContaining('Tiled draws no light'));

    const hills = await readInTiled(file('Hills'));
    expect(hills).toMatchObject({ backgroundcolor: '#203060', parallaxoriginx: 576, parallaxoriginy: 320 });
    expect(hills.layers[0]).toMatchObject({
      name: 'Far',
      type: 'imagelayer',
      repeatx: true,
      offsetx: 416,
      offsety: 288,
    });
  });
});

describe.skipIf(!GODOT || !VIRTUAL_SCREEN)('Godot', () => {
  const game = join(folder, 'godot');
  const drawn = {};
  beforeAll(async () => {
    for (const style of STYLES) await exportTo(join(game, style), DRESSED, { format: 'godot', style });
    await importIntoGodot(game);
    const names = STYLES.flatMap((style) => DRESSED.levels.map(({ name }) => `${style}/${name}`));
    const pictures = await picturesInGodot(
      game,
      names.map((name) => `res://${name}.tscn`),
      PIXELS,
    );
    names.forEach((name, at) => (drawn[name] = pictures[at]));
  });

  test.each(STYLES)('shows props where the studio does: %s', (style) => expectProps(drawn[`${style}/Props`], style));

  test.each(STYLES)('shows a backdrop where the studio does: %s', (style) =>
    expectBackdrop(drawn[`${style}/Hills`], style),
  );

  test.each(STYLES)('light stops at rock and at a shut door, and a label stays bright: %s', (style) => {
    const picture = drawn[`${style}/Dark`];
    const [lit, behindDoor, behindRock] = [
      [12, 10],
      [19, 10],
      [14, 18],
    ].map(([x, y]) => pixelAt(picture, x, y)[0]);
    expect(Math.max(behindDoor, behindRock)).toBeLessThan(60);
    expect(lit).toBeGreaterThan(150);
    const green = Array.from({ length: PIXELS.width * PIXELS.height }, (_, at) => at).filter(
      (at) => picture.data[at * 4 + 1] > 250 && picture.data[at * 4] < 5,
    );
    const middle = (places) => (Math.min(...places) + Math.max(...places)) / 32;
    expect(middle(green.map((at) => at % PIXELS.width))).toBeCloseTo(45, 0);
    expect(middle(green.map((at) => Math.floor(at / PIXELS.width)))).toBeCloseTo(28, 0);
  });

  test('a prop that blocks is solid over its turned box, and one in front lies over the player', async () => {
    const script = `func run(points):
	var scene = load("res://tiles/Props.tscn").instantiate()
	root.add_child(scene)
	for frame in 3: await physics_frame
	var query = PhysicsPointQueryParameters2D.new()
	var solid = points.map(func(point):
		query.position = Vector2(point[0], point[1]) * 16
		return not root.world_2d.direct_space_state.intersect_point(query, 1).is_empty())
	var front = scene.get_node("Front props")
	return [solid, front.z_index, front.get_child(0).get_meta("karst_id")]
`;
    const points = [
      [5, 5],
      [21.8, 6.8],
      [22.2, 6],
      [18.5, 12.9],
      [18.5, 11.2],
    ];
    expect(await runInGodot(game, script, points)).toEqual([[false, true, false, true, false], 1, 'front']);
  });
});

test('LDtk gets props as entities with tiles, and a background, and is told what it cannot draw', async () => {
  const { notes, written } = await exportTo(join(folder, 'ldtk'), DRESSED, { format: 'ldtk' });
  const project = JSON.parse(readFileSync(join(folder, 'ldtk/Awkward.ldtk'), 'utf8'));
  expect([...ldtkFaults(project), ...(LDTK_SCHEMA ? ldtkSchemaFaults(project) : [])]).toEqual([]);
  const entitiesOf = (level, layer) =>
    project.levels[level].layerInstances.find(({ __identifier }) => __identifier === layer).entityInstances;
  const large = entitiesOf(0, 'Props').find(({ width }) => width === 96);
  expect(large).toMatchObject({ __identifier: 'prop_flag', px: [304, 96], height: 32, __tile: { w: 32, h: 16 } });
  expect(written).toContain(project.defs.tilesets.find(({ uid }) => uid === large.__tile.tilesetUid).relPath);
  expect(entitiesOf(1, 'Lights').map(({ __identifier }) => __identifier)).toEqual([
    'ambient_light',
    'point_light',
    'point_light',
  ]);
  expect(entitiesOf(1, 'Labels')).toHaveLength(1);
  const { bgRelPath, __bgColor } = project.levels[2];
  expect(__bgColor).toBe('#203060');
  expect(pixelAt(decodePng(readFileSync(join(folder, 'ldtk', bgRelPath))), 36.5, 21)).toEqual([40, 160, 60]);
  expect(notes.filter((note) => note.startsWith('LDtk draws'))).toHaveLength(3);
});

test('json and csv list props, lights and labels', async () => {
  const { written } = await exportTo(join(folder, 'json'), DRESSED, { format: 'json' });
  const [props, dark, hills] = DRESSED.levels.map(({ name }) =>
    caveJsonSchema.parse(JSON.parse(readFileSync(join(folder, 'json', `${name}.json`), 'utf8'))),
  );
  for (const { scaleX = 1, scaleY = 1, ...flag } of FLAGS)
    expect(props.props.find(({ id }) => id === flag.id)).toMatchObject({ ...flag, width: 2 * scaleX, height: scaleY });
  expect(props.props.length).toBeGreaterThan(FLAGS.length + 10);
  expect(dark.lights.map(({ id }) => id)).toEqual(['lamp', 'torch']);
  expect(dark.labels).toMatchObject(DRESSED.levels[1].labels);
  expect(written).toEqual(expect.arrayContaining([...props.props, ...hills.backdrops].map(({ image }) => image)));

  const { notes } = await exportTo(join(folder, 'csv'), DRESSED, { format: 'csv' });
  expect(readFileSync(join(folder, 'csv/Dark.dressing.csv'), 'utf8')).toContain('"lamp","point_light","",14,10,0,0');
  expect(notes.filter((note) => note.startsWith('CSV'))).toHaveLength(2);
});

test("the manual's Phaser game draws props and backdrops as the studio does, and finds markers and materials", async () => {
  const levels = join(folder, 'phaser');
  for (const project of [DRESSED, SIDE_GAME]) await exportTo(levels, project, { format: 'tmj' });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const game = await openInPhaser(browser, levels, 'everything', 'Props');
  await expectProps(decodePng(await game.picture()), 'tiles');
  expect(await game.page.evaluate('scene.blockers.getChildren().map(({ x, y }) => [x, y].map(Math.round))')).toEqual([
    [304, 96],
    [272, 192],
  ]);
  await game.goTo('Hills');
  await expectBackdrop(decodePng(await game.picture()), 'tiles');
  await game.goTo('Dark');
  expect(await game.page.evaluate('scene.children.list.flatMap(({ text }) => text ?? [])')).toEqual([
    DRESSED.levels[1].labels[0].text,
  ]);
  await game.goTo('Pool');
  expect(await game.page.evaluate('[[...scene.materials].sort(), scene.markers.map(({ type }) => type)]')).toEqual([
    ['ladder', 'water'],
    ['start', 'key', 'door'],
  ]);
  expect(game.complaints).toEqual([]);
});
