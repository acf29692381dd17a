import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { tileOf } from '../../src/core/scene/layers/cells.ts';
import { layersOf } from '../../src/core/scene/layers/scene.ts';
import { tiledScene } from '../../src/core/scene/level-scene.ts';
import { loadTiling } from '../../src/core/scene/tiling/index.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { wholeLevel } from '../../src/core/terrain/grid/chunks.ts';
import { scatteredLevel } from '../bench/levels.ts';
import { inspectInGodot, walkInGodot } from '../support/godot-levels.ts';
import { GODOT, importIntoGodot, runInGodot } from '../support/godot.ts';
import { probesOf, wrongProbes } from '../support/probes.ts';
import { AWKWARD, breakCopy, CAVES, exportAll, exportTo, NASTY, projectOf, sharedFolder, TUNNEL_END } from './caves.ts';

function expectMarkers(loaded, { markers, tileSize }) {
  expect(loaded.markers.map(({ position, meta }) => [meta.marker_type, meta.marker_name, ...position])).toEqual(
    markers.map(({ type, name, x, y }) => [type, name, expect.closeTo(x * tileSize), expect.closeTo(y * tileSize)]),
  );
}

describe.skipIf(!GODOT)('Godot', () => {
  const game = sharedFolder();
  const STYLES = ['tiles', 'smooth'];
  const scenes = STYLES.flatMap((style) =>
    CAVES.map((cave) => ({ ...cave, style, path: `res://any/${style}/${cave.set}/${cave.stem}.tscn` })),
  );
  // Many slivers, far from the origin, where 32-bit floats are coarse.
  const [{ shapes }] = scatteredLevel({ side: 120, count: 220, roughness: 0.7 }).layers;
  const far = (cells) => cells + 1080;
  const moved = shapes.map(({ x, y, points, ...shape }) =>
    points ? { ...shape, points: points.map((point) => point.map(far)) } : { ...shape, x: far(x), y: far(y) },
  );
  const crowded = projectOf([{ name: 'Bench', width: 1200, height: 1200, tileSize: 1, shapes: moved }]);
  scenes.push({ project: crowded, level: crowded.levels[0], stem: 'Bench', style: 'smooth', path: 'res://Bench.tscn' });
  const sceneOf = (style, name) => scenes.find((scene) => scene.style === style && scene.stem === name);

  beforeAll(async () => {
    for (const style of STYLES) await exportAll(join(game, 'any', style), { format: 'godot', style });
    await exportTo(game, crowded, { format: 'godot', style: 'smooth' });
    await importIntoGodot(game);
    for (const scene of scenes) scene.probes = probesOf(scene.project, scene.level, scene.style);
    const loaded = await inspectInGodot(
      game,
      scenes.map(({ path, probes }) => ({ path, points: probes.points })),
    );
    scenes.forEach((scene, index) => (scene.loaded = loaded[index]));
  });

  test.each(scenes)(
    '$stem, $style: physics finds the rock, and the markers are in place',
    ({ level, probes, loaded }) => {
      expect(wrongProbes(probes, loaded.rock)).toEqual([]);
      expectMarkers(loaded, level);
    },
  );

  test('every cell has the tile that the studio shows', () => {
    for (const { project, level, loaded } of scenes.filter(({ style }) => style === 'tiles')) {
      const cave = new Cave(level);
      const [layer] = layersOf(tiledScene({ level, cave: () => cave, tiling: loadTiling(project, level) }), 'tiles');
      expect(loaded.tiles).toEqual(Array.from(layer.cellsIn(wholeLevel(level)), tileOf));
    }
  });

  test('smooth rock is drawn, solid and occluding with the same polygons, over a picture of the whole level', () => {
    for (const { level, probes, loaded } of scenes.filter(({ style }) => style === 'smooth')) {
      const { Polygon2D, CollisionPolygon2D, LightOccluder2D } = loaded.polygons;
      expect([Polygon2D, LightOccluder2D]).toEqual([CollisionPolygon2D, CollisionPolygon2D]);
      expect(Polygon2D.length > 0).toBe(probes.rock.includes(true));
      expect(loaded.pictures.reduce((area, [, , width, height]) => area + width * height, 0)).toBe(
        level.width * level.height * level.tileSize ** 2,
      );
    }
  });

  test('fields arrive as typed metadata, and text stays text', () => {
    const [hero, key, door, exit] = sceneOf('tiles', 'Lopsided 洞').loaded.markers;
    expect(hero).toMatchObject({ name: expect.stringMatching(/^Hero_\d+$/), groups: ['start_markers'] });
    expect(key.meta).toEqual({
      marker_type: 'key',
      marker_name: NASTY,
      text: NASTY,
      hit_points: 7,
      weight: -0.25,
      lit: true,
      karst_id: 'key',
    });
    expect(door).toMatchObject({
      name: expect.stringMatching(/^Hero_\d+$/),
      meta: { marker_size: [32, 48], key: { marker: NASTY } },
    });
    expect(exit.meta.level).toBe('Empty.tscn');
  });

  test('the terrain brush, the tile kinds and the occluders work', async () => {
    const script = `func run(path):
	var scene = load(path).instantiate()
	var cave = scene.get_node("Cave")
	var rock = cave.get_used_cells().filter(func(cell): return cave.get_cell_tile_data(cell).get_custom_data("kind") == "rock")
	var occluders = cave.get_cell_tile_data(Vector2i(8, 6)).get_occluder_polygons_count(0)
	cave.clear()
	cave.set_cells_terrain_connect([Vector2i(0, 0), Vector2i(1, 0)], 0, 0)
	var painted = [0, 1].map(func(x): return cave.get_cell_atlas_coords(Vector2i(x, 0)).x)
	scene.free()
	return [rock.size(), occluders, painted]
`;
    // The third and the fourteenth tile join rock to the east and to the west alone.
    expect(await runInGodot(game, script, sceneOf('tiles', 'Pillar').path)).toEqual([
      24 * 18 - 20 * 14 + 1,
      1,
      [2, 13 % 12],
    ]);
  });

  test("the manual's player walks through a one-cell tunnel and stops at the wall", async () => {
    const ends = await walkInGodot(
      game,
      STYLES.map((style) => ({ path: sceneOf(style, 'Tunnel').path, direction: 'right', frames: 200 })),
    );
    expect(ends).toEqual(STYLES.map(() => TUNNEL_END.map((pixels) => expect.closeTo(pixels, 0))));
  });

  test('these checks fail on broken scenes', async () => {
    const broken = (style, name, from, to) => {
      breakCopy(join(game, 'any', style, 'awkward/Tunnel.tscn'), name, from, to);
      return { path: `res://any/${style}/awkward/${name}`, points: sceneOf(style, 'Tunnel').probes.points };
    };
    const withBrokenTiles = (name, from) => {
      breakCopy(join(game, 'any/tiles/awkward/limestone-16.tres'), `${name}.tres`, from, '');
      return broken('tiles', `${name}.tscn`, 'limestone-16.tres', `${name}.tres`);
    };
    const ghostly = withBrokenTiles('ghostly', /.*polygon_0\/points.*\n/g);
    const shifted = broken('smooth', 'shifted.tscn', /(type="StaticBody2D".*\n)/, '$1position = Vector2(4, 0)\n');
    const undeclared = withBrokenTiles('undeclared', /^10:3\/.*\n/gm);
    const moved = broken('tiles', 'moved.tscn', 'position = Vector2(64, 136)', 'position = Vector2(65, 136)');
    const found = await inspectInGodot(game, [ghostly, shifted, undeclared, moved]);
    expect(wrongProbes(probesOf(AWKWARD, AWKWARD.levels[3], 'tiles'), found[0].rock)).not.toEqual([]);
    expect(wrongProbes(probesOf(AWKWARD, AWKWARD.levels[3], 'smooth'), found[1].rock)).not.toEqual([]);
    expect(found[2].tiles).toContain(-1);
    expect(() => expectMarkers(found[3], AWKWARD.levels[3])).toThrow('to deeply equal');
    const [[x]] = await walkInGodot(game, [{ path: ghostly.path, direction: 'right', frames: 200 }]);
    expect(x).toBeGreaterThan(TUNNEL_END[0] + 50);
    await expect(
      inspectInGodot(game, [
        broken('tiles', 'cut.tscn', /.{8}"\)\n\n\[node name="Markers"/, '")\n\n[node name="Markers"'),
      ]),
    ).rejects.toThrow('ERROR');
  });
});
