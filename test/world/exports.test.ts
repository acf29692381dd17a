import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { planExport } from '../../src/core/formats/plan.ts';
import { GODOT, importIntoGodot, runInGodot } from '../support/godot.ts';
import { LDTK_SCHEMA, ldtkFaults, ldtkSchemaFaults } from '../support/ldtk.ts';
import { scratchFolder } from '../support/scratch.ts';
import { renderInTiled, TILED } from '../support/tiled.ts';
import { at, level, projectOf, room } from './worlds.ts';

const project = projectOf(
  level('West', at(-32, 0), { shapes: [room('way', 28, 12, 8, 4)] }),
  level('East', at(0, 5), { markers: [{ id: 'gem', type: 'item', x: 10, y: 12 }] }),
  level('South', at(-32, 24)),
  level('Attic', at(4, 4, 1)),
  level('Dream', at(0, 0, 0, 'Dream')),
  level('Loose'),
);

async function exported(options, from = project) {
  const folder = join(scratchFolder(), 'out');
  mkdirSync(folder);
  const { files, notes } = await planExport(from, options);
  for (const file of files) writeFileSync(join(folder, file.name), Buffer.concat([...file.chunks()]));
  const json = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
  return { folder, notes, json, names: files.map(({ name }) => name) };
}

describe('a world in exports', () => {
  it('has a file for each world and depth, and none without places or for one level', async () => {
    const worlds = async (...given) => (await exported(...given)).names.filter((name) => name.endsWith('.world'));
    expect(await worlds({ format: 'tmj' })).toEqual([
      'Deep world.world',
      'Deep world depth 1.world',
      'Deep Dream.world',
    ]);
    expect(await worlds({ format: 'tmj', level: 'West' })).toEqual([]);
    expect(await worlds({ format: 'tmj' }, projectOf(level('Loose')))).toEqual([]);
  });

  it('leaves a level its file, where the world would take the name', async () => {
    const { names } = await exported({ format: 'godot' }, projectOf(level('deep world', at(0, 0))));
    expect(names.filter((name) => name.endsWith('.tscn'))).toEqual(['deep world.tscn', 'Deep world 2.tscn']);
  });

  it.skipIf(!TILED).each(['tmj', 'tmx'])('is drawn by Tiled with each %s map in its place', async (format) => {
    const { folder } = await exported({ format });
    const world = await renderInTiled(join(folder, 'Deep world.world'));
    const east = await renderInTiled(join(folder, `East.${format}`));
    expect([world.width, world.height]).toEqual([64 * 16, 48 * 16]);
    const rowOf = ({ data, width }, x, y) => Buffer.from(data.subarray((y * width + x) * 4, (y * width + x + 512) * 4));
    for (let y = 0; y < east.height; y++) expect(rowOf(world, 512, 80 + y).equals(rowOf(east, 0, y))).toBe(true);
  });

  it.skipIf(!GODOT)('is a Godot scene whose levels collide where they lie', { timeout: 120_000 }, async () => {
    const { folder } = await exported({ format: 'godot' });
    await importIntoGodot(folder);
    const script = `func run(cells):
	var world = load("res://Deep world.tscn").instantiate()
	root.add_child(world)
	await physics_frame
	await physics_frame
	var solid = []
	for cell in cells:
		var query = PhysicsPointQueryParameters2D.new()
		query.position = Vector2(cell[0] + 0.5, cell[1] + 0.4) * 16
		solid.append(world.get_world_2d().direct_space_state.intersect_point(query).size() > 0)
	return [solid, world.get_children().map(func(each): return [each.name, each.position.x, each.position.y])]
`;
    const cells = [
      [-1, 12],
      [0, 12],
      [16, 10],
      [16, 11],
      [-16, 29],
      [-16, 30],
    ];
    expect(await runInGodot(folder, script, cells)).toEqual([
      [false, true, true, false, true, false],
      [
        ['West', -512, 0],
        ['East', 0, 80],
        ['South', -512, 384],
      ],
    ]);
  });

  it('gives LDtk places, depths and neighbours', async () => {
    const { json, notes } = await exported({ format: 'ldtk' });
    const file = json('Deep.ldtk');
    const nameOf = (iid) => file.levels.find((each) => each.iid === iid).identifier;
    const told = file.levels.map(({ worldX, worldY, worldDepth, __neighbours }) => [
      worldX,
      worldY,
      worldDepth,
      ...__neighbours.map(({ levelIid, dir }) => `${dir} ${nameOf(levelIid)}`),
    ]);
    expect(told).toEqual([
      [-512, 0, 0, 'e East', 's South'],
      [0, 80, 0, 'w West', 'w South', '> Attic'],
      [-512, 384, 0, 'n West', 'e East'],
      [64, 64, 1, '< East'],
      [640, 0, 0],
      [1216, 0, 0],
    ]);
    const [gem] = file.levels[1].layerInstances.flatMap(({ entityInstances }) => entityInstances);
    expect([gem.__worldX - gem.px[0], gem.__worldY - gem.px[1]]).toEqual([0, 80]);
    expect(notes.join()).toContain('side by side');
    expect(ldtkFaults(file)).toEqual([]);
  });

  it.skipIf(!LDTK_SCHEMA)('fits LDtk’s schema', async () => {
    expect(ldtkSchemaFaults((await exported({ format: 'ldtk' })).json('Deep.ldtk'))).toEqual([]);
  });

  it('is `world` in json', async () => {
    const { json } = await exported({ format: 'json' });
    expect(json('Dream.json').world).toEqual(at(0, 0, 0, 'Dream'));
    expect(json('Loose.json')).not.toHaveProperty('world');
  });
});
