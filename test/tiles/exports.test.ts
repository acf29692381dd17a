// Real Tiled, Godot and Phaser are the oracles for layers of stacks.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { planExport } from '../../src/core/index.ts';
import { shapedCellsOf } from '../../src/core/play/movement/shaped-cells.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { wholeLevel } from '../../src/core/terrain/grid/chunks.ts';
import { exportTo, sharedFolder } from '../exports/caves.ts';
import { launchChromium } from '../support/chromium.ts';
import { GODOT, importIntoGodot, pictureInGodot, runInGodot, VIRTUAL_SCREEN } from '../support/godot.ts';
import { drawLdtk, LDTK_SCHEMA, ldtkFaults, ldtkSchemaFaults, openInExcalibur } from '../support/ldtk.ts';
import { openInPhaser } from '../support/phaser.ts';
import { decodePng, differingPixels } from '../support/pixels.ts';
import { readInTiled, renderInTiled, TILED } from '../support/tiled.ts';
import { projectOfSample } from './ldtk-levels.ts';
import { SAMPLES } from './samples.ts';
import { BEAT, studioPicture, TILE, workshop } from './workshop.ts';

const folder = sharedFolder();
const PROJECT = workshop();
const [HAND, RULES] = PROJECT.levels;
/** Each program rounds what is see-through in its own way. A wrong pixel is off by 8 or more. */
const ROUNDING = 3;
const fileOf = (format, name) => join(folder, format, name);
const readJson = (format, name) => JSON.parse(readFileSync(fileOf(format, name), 'utf8'));

const HAS_SAMPLES = existsSync(SAMPLES);
/** They have stacks, stamps and random offsets. */
const SAMPLED = HAS_SAMPLES ? ['AutoLayers_5_Advanced', 'Typical_2D_platformer_example'].map(projectOfSample) : [];

beforeAll(async () => {
  for (const format of ['tmj', 'tmx', 'godot', 'ldtk']) await exportTo(join(folder, format), PROJECT, { format });
  for (const project of SAMPLED) {
    for (const into of [`${project.name} tmj`, `godot/${project.name}`])
      await exportTo(join(folder, into), project, { format: into.endsWith('tmj') ? 'tmj' : 'godot' });
  }
});

/** As Godot shows it, over its grey. */
function onGrey({ width, height, data }) {
  const mixed = data.map((byte, at) => (at % 4 === 3 ? 255 : Math.round(77 + ((byte - 77) * data[at | 3]) / 255)));
  return { width, height, data: mixed };
}

/** Tiled's picture grows to hold a layer with an offset. */
function topLeftOf(picture, { width, height }) {
  const part = new PNG({ width, height });
  PNG.bitblt(picture, part, 0, 0, width, height);
  return part;
}

function isInside(ring, x, y) {
  let inside = false;
  for (let at = 0; at < ring.length; at += 2) {
    const [fromX, fromY, toX, toY] = [ring.at(at - 2), ring.at(at - 1), ring[at], ring[at + 1]];
    if (fromY < y !== toY < y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY)) inside = !inside;
  }
  return inside;
}

/** Points, in pixels, and whether each is wall in Play. None lies on an edge. */
function probesOf(level) {
  const cave = new Cave(level, PROJECT);
  const { opened, rings } = shapedCellsOf(cave, level, PROJECT);
  const { tiles } = cave.tilesIn(wholeLevel(level));
  const isWall = (x, y) => {
    const cell = Math.floor(y) * level.width + Math.floor(x);
    return (tiles[cell] === 1 && !opened.includes(cell)) || rings.some((ring) => isInside(ring, x, y));
  };
  const probes = [];
  for (let y = 0.13; y < level.height; y += 1 / 3) {
    for (let x = 0.09; x < level.width; x += 1 / 3) {
      const around = [-0.02, 0.02].flatMap((step) => [isWall(x + step, y), isWall(x, y + step)]);
      if (new Set(around).size === 1) probes.push({ point: [x * TILE, y * TILE], isWall: around[0] });
    }
  }
  return probes;
}

describe.skipIf(!TILED)('Tiled', () => {
  test.each(['tmj', 'tmx'])('draws %s as the studio does, at the start and as it plays', async (format) => {
    for (const level of PROJECT.levels) {
      for (const time of [0, 7.5 * BEAT]) {
        const expected = studioPicture(PROJECT, level, time);
        const drawn = await renderInTiled(fileOf(format, `${level.name}.${format}`), time);
        expect(differingPixels(topLeftOf(drawn, expected), expected, ROUNDING), `${level.name} ${time}`).toBe(0);
      }
      expect(differingPixels(studioPicture(PROJECT, level), studioPicture(PROJECT, level, 7.5 * BEAT))).toBeGreaterThan(
        500,
      );
    }
  });

  test.skipIf(!HAS_SAMPLES)("draws what the rules of LDtk's samples place as the studio does", async () => {
    for (const project of SAMPLED) {
      const drawn = await renderInTiled(fileOf(`${project.name} tmj`, `${project.name}.tmj`));
      const expected = onGrey(studioPicture(project, project.levels[0]));
      expect(differingPixels(onGrey(topLeftOf(drawn, expected)), expected, ROUNDING), project.name).toBe(0);
    }
  });

  test.each(['tmj', 'tmx'])('reads from %s the collision that Play has', async (format) => {
    for (const level of PROJECT.levels) {
      const { layers, tilesets, width } = await readInTiled(fileOf(format, `${level.name}.${format}`));
      const shapes = new Map(
        tilesets.flatMap(({ firstgid, tiles = [] }) =>
          tiles.map(({ id, objectgroup }) => [firstgid + id, objectgroup?.objects]),
        ),
      );
      const rings = layers
        .filter(({ data, visible }) => data && visible)
        .flatMap(({ data, offsetx = 0, offsety = 0 }) =>
          data.flatMap((gid, cell) =>
            (shapes.get(gid & 0xfffffff) ?? []).map(({ polygon, width: side }) =>
              (
                polygon?.map(({ x, y }) => [x, y]) ?? [
                  [0, 0],
                  [side, 0],
                  [side, side],
                  [0, side],
                ]
              ).flatMap((point) => {
                const [x, y] = gid & (1 << 29) ? point.toReversed() : point;
                return [
                  offsetx + (cell % width) * TILE + (gid & (1 << 31) ? TILE - x : x),
                  offsety + Math.floor(cell / width) * TILE + (gid & (1 << 30) ? TILE - y : y),
                ];
              }),
            ),
          ),
        );
      expect(
        probesOf(level).filter(({ point, isWall }) => rings.some((ring) => isInside(ring, ...point)) !== isWall),
      ).toEqual([]);
    }
  });
});

test('whole tiles keep their sheets, ids and flips, and the layers their names', () => {
  const { layers, tilesets } = readJson('tmj', 'Hand.tmj');
  const first = Object.fromEntries(tilesets.map(({ name, firstgid }) => [name, firstgid]));
  const cellsOf = (name, y) =>
    layers
      .find((layer) => layer.name === name)
      .data.slice(y * HAND.width + 2)
      .slice(0, 8);
  const flips = [0, 4, 2, 6, 1, 5, 3, 7].map((bits) => bits * 2 ** 29);
  expect(cellsOf('Details', 5)).toEqual(flips.map((bits) => bits + first.Props + 9));
  expect(cellsOf('Details', 6)).toEqual(flips.map((bits) => bits + first.Small + 3));
  expect(cellsOf('Front', 5)).toEqual(flips.map((bits) => bits + first.Walls + 5));
  expect(layers[0].name).toBe('Cave');
  expect(layers[0].data.every((gid) => gid > 0 && gid <= tilesets[0].tilecount)).toBe(true);

  const names = readJson('tmj', 'Rules.tmj').layers.map(({ name }) => name);
  expect(names.filter((name) => !name.startsWith('Clutter '))).toEqual([
    'Cave',
    'Ground',
    'Ground 2',
    'Ground 3',
    'Ground 4',
    'Clutter',
    'Shifted',
    'Spilling',
    'Secret',
    'Materials',
    'Markers',
    'Mist',
  ]);
});

test('the same project gives the same bytes', async () => {
  const bytesOf = async (project) =>
    (await planExport(project, { format: 'godot' })).files.map((file) => [
      file.name,
      Buffer.concat([...file.chunks()]).toBase64(),
    ]);
  expect(await bytesOf(workshop())).toEqual(await bytesOf(PROJECT));
});

test('animations that would never come round together share a tile in few frames, with a note', async () => {
  const project = workshop();
  project.sheets[1].tiles[0].frames[0].duration = 7;
  const { files, notes } = await planExport(project, { format: 'tmj', level: 'Rules' });
  const { tilesets } = JSON.parse(Buffer.concat([...files[0].chunks()]).toString());
  const lengths = tilesets.flatMap(({ tiles }) => tiles.map(({ animation = [] }) => animation.length));
  expect(Math.max(...lengths)).toBe(3);
  expect(notes).toContainEqual(expect.stringContaining('had to share a tile'));
});

test('a sheet that is lost or damaged is refused by name, and a tile past its edge is left out', async () => {
  const [picture, ...others] = PROJECT.pictures;
  const damaged = { ...PROJECT, pictures: [{ ...picture, data: picture.data.slice(0, 80) }, ...others] };
  for (const options of [{ format: 'godot' }, { format: 'png', look: 'tiles' }]) {
    await expect(planExport(damaged, options)).rejects.toThrow('The sheet “Walls” cannot be used');
    await expect(planExport({ ...PROJECT, sheets: PROJECT.sheets.slice(1) }, options)).rejects.toThrow('“Walls”');
  }
  const level = { ...HAND, handTiles: [{ ...HAND.handTiles[0], tile: [4, 0] }] };
  const { files } = await planExport({ ...PROJECT, levels: [level] }, { format: 'tmj' });
  const { layers } = JSON.parse(Buffer.concat([...files[0].chunks()]).toString());
  expect(new Set(layers.find(({ name }) => name === 'Details').data)).toEqual(new Set([0]));
});

test('a picture has every layer', async () => {
  const { files } = await planExport(PROJECT, {
    format: 'png',
    look: 'tiles',
    scale: TILE,
    markers: false,
    level: 'Rules',
  });
  expect(differingPixels(decodePng(Buffer.concat([...files[0].chunks()])), studioPicture(PROJECT, RULES))).toBe(0);
});

describe.skipIf(!GODOT)('Godot', () => {
  const game = join(folder, 'godot');
  beforeAll(() => importIntoGodot(game));

  test.skipIf(!VIRTUAL_SCREEN).each([HAND, RULES])('draws $name as the studio does', async (level) => {
    const expected = studioPicture(PROJECT, level);
    expect(differingPixels(await pictureInGodot(game, `res://${level.name}.tscn`, expected), expected, ROUNDING)).toBe(
      0,
    );
  });

  test.skipIf(!VIRTUAL_SCREEN || !HAS_SAMPLES)(
    'draws what the rules of an LDtk sample place as the studio does',
    async () => {
      const [project] = SAMPLED;
      const expected = onGrey(studioPicture(project, project.levels[0]));
      const drawn = await pictureInGodot(game, `res://${project.name}/${project.name}.tscn`, expected);
      expect(differingPixels(drawn, expected, ROUNDING)).toBe(0);
    },
  );

  test.each([HAND, RULES])('has the collision that Play has in $name', async (level) => {
    const script = `func run(points):
	root.add_child(load("res://${level.name}.tscn").instantiate())
	for frame in 3: await physics_frame
	var query = PhysicsPointQueryParameters2D.new()
	var solid = []
	for point in points:
		query.position = Vector2(point[0], point[1])
		solid.append(not root.world_2d.direct_space_state.intersect_point(query, 1).is_empty())
	return solid
`;
    const probes = probesOf(level);
    const solid = await runInGodot(
      game,
      script,
      probes.map(({ point }) => point),
    );
    expect(probes.filter(({ isWall }, at) => solid[at] !== isWall)).toEqual([]);
  });

  test("has each animation's frames and shadow, on the designer's sheet if they lie in a row", async () => {
    const script = `func run(rows):
	var scene = load("res://Hand.tscn").instantiate()
	root.add_child(scene)
	var layer = scene.get_node("Details")
	var found = []
	for row in rows:
		var atlas = layer.tile_set.get_source(layer.get_cell_source_id(Vector2i(2, row)))
		var tile = layer.get_cell_atlas_coords(Vector2i(2, row))
		var frames = []
		for frame in atlas.get_tile_animation_frames_count(tile):
			var picture = atlas.texture.get_image().get_region(atlas.get_tile_texture_region(tile, frame))
			frames.append([picture.get_pixel(0, 15).b8, atlas.get_tile_animation_frame_duration(tile, frame)])
		found.append([atlas.texture.resource_path, frames, atlas.get_tile_data(tile, 0).get_occluder_polygons_count(0)])
	return found
`;
    const frames = (seconds, ...tiles) => tiles.map((tile) => [35 + tile * 12, seconds]);
    expect(await runInGodot(game, script, [8, 9])).toEqual([
      [expect.stringContaining('Props'), frames(BEAT / 1000, 0, 1, 2), 0],
      [expect.stringContaining('Composed'), frames(BEAT / 500, 11, 4), 1],
    ]);
  });
});

describe('LDtk', () => {
  test('looks the same, and says what it cannot hold', async () => {
    const project = readJson('ldtk', 'Workshop.ldtk');
    expect(ldtkFaults(project)).toEqual([]);
    PROJECT.levels.forEach((level, index) => {
      const drawn = drawLdtk(join(folder, 'ldtk'), project.levels[index]);
      expect(differingPixels(drawn, studioPicture(PROJECT, level), ROUNDING)).toBe(0);
    });
    const { customData } = project.defs.tilesets.find(({ identifier }) => identifier === 'Props');
    expect(JSON.parse(customData[0].data).frames).toEqual([0, 1, 2].map((tileId) => ({ tileId, duration: BEAT })));
    const notes = (await planExport(PROJECT, { format: 'ldtk' })).notes.join();
    expect(notes).toContain('no animated tiles');
    expect(notes).toContain('no shapes for tiles');
  });

  test.skipIf(!LDTK_SCHEMA)('follows its schema', () => {
    expect(ldtkSchemaFaults(readJson('ldtk', 'Workshop.ldtk'))).toEqual([]);
  });
});

test("the manual's games load every layer: Phaser draws them as the studio does, and Excalibur has each tile", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const phaser = await openInPhaser(browser, join(folder, 'tmj'), 'tiles', 'Hand');
  for (const level of PROJECT.levels) {
    await phaser.goTo(level.name);
    await phaser.page.evaluate(() => {
      scene.player.setVisible(false);
      scene.cameras.main.stopFollow().setScroll(0, 0);
    });
    const expected = studioPicture(PROJECT, level);
    expect(
      differingPixels(topLeftOf(decodePng(await phaser.picture()), expected), expected, ROUNDING),
      level.name,
    ).toBe(0);
  }
  expect(phaser.complaints).toEqual([]);

  const excalibur = await openInExcalibur(browser, join(folder, 'ldtk'), 'Workshop.ldtk', 'Hand');
  const counts = readJson('ldtk', 'Workshop.ldtk').levels.map(
    ({ layerInstances }) => layerInstances.flatMap(({ gridTiles }) => gridTiles).length,
  );
  expect((await excalibur.load('Workshop.ldtk')).map(({ drawn }) => drawn)).toEqual(counts);
  expect(excalibur.complaints).toEqual([]);
});
