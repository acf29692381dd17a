import { Ajv } from 'ajv';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import caveSchema from '../../schemas/cave.schema.json' with { type: 'json' };
import { bakeCave } from '../../src/core/generators/placing/bake.ts';
import { LDTK_SCHEMA, ldtkFaults, ldtkSchemaFaults } from '../support/ldtk.ts';
import { differingPixels } from '../support/pixels.ts';
import { measure } from '../support/probes.ts';
import { readInTiled, renderInTiled, TILED } from '../support/tiled.ts';
import { exportTo, NASTY, projectOf, sharedFolder } from './caves.ts';
import { MATERIALS, ODD } from './material-levels.ts';
import { studioPicture } from './studio-picture.ts';

const folder = sharedFolder();
const hall = MATERIALS.levels[1];
const baked = bakeCave(MATERIALS, hall.id);
const names = Array.from(baked.cells, (place) => baked.materials[place]);

async function exported(format, style = 'tiles', project = MATERIALS) {
  const into = join(folder, `${project.name} ${format} ${style}`);
  const { notes } = await exportTo(into, project, { format, style });
  return { into, notes, read: (name) => readFileSync(join(into, name), 'utf8') };
}

test("json has each cell's material, and outlines around those cells, as its schema says", async () => {
  const { read } = await exported('json');
  const json = JSON.parse(read('Hall.json'));
  expect(new Ajv({ strict: false }).validate(caveSchema, json)).toBe(true);
  expect(json.cells.map((place) => json.materials[place])).toEqual(names);
  expect(json.materialDetails.at(-1)).toMatchObject({ name: ODD, behaviour: 'liquid', needs: NASTY });
  expect(json.tiles).toEqual(json.cells.map((place) => Number(json.materialDetails[place].behaviour === 'solid')));
  for (const { name, regions } of json.materialDetails) {
    const rings = regions.flatMap(({ outline, holes }) => [outline, ...holes]).map((ring) => ring.flat());
    const strays = names.filter((other, at) => {
      const { inside, distance } = measure(rings, (at % hall.width) + 0.5, Math.floor(at / hall.width) + 0.5);
      return inside !== (other === name) && distance > 0.75;
    });
    expect(strays, name).toEqual([]);
  }
  expect(JSON.parse(read('Plain.json'))).not.toHaveProperty('materialDetails');
});

test('csv keeps its table of rock, and adds the cells and their materials', async () => {
  const { into, read } = await exported('csv');
  const numbers = (name) => read(name).trim().split(/[,\n]/).map(Number);
  expect(numbers('Hall.csv')).toEqual([...baked.tiles]);
  expect(numbers('Hall.cells.csv')).toEqual([...baked.cells]);
  expect(read('Hall.materials.csv')).toContain('\n15,"cracked",solid,#a0683c,"bombs"\n');
  expect(read('Hall.materials.csv')).toContain(`,liquid,#66cc44,"'=1+1, ""a""`);
  expect(readdirSync(into).filter((name) => name.startsWith('Plain'))).toEqual(['Plain.csv']);
});

test('LDtk has a grid of materials, grouped by behaviour', async () => {
  const { read, notes } = await exported('ldtk');
  const project = JSON.parse(read('Materials.ldtk'));
  expect(ldtkFaults(project)).toEqual([]);
  const { intGridValues, intGridValuesGroups } = project.defs.layers.find(
    ({ identifier }) => identifier === 'Materials',
  );
  const water = intGridValues.find(({ identifier }) => identifier === 'water');
  expect(baked.materials[water.value]).toBe('water');
  expect(intGridValuesGroups.find(({ uid }) => uid === water.groupUid).identifier).toBe('liquid');
  expect(project.levels[1].layerInstances.find((layer) => layer.__identifier === 'Materials').intGridCsv).toEqual([
    ...baked.cells,
  ]);
  expect(notes).toContainEqual(expect.stringContaining(`the material “${ODD}” is “_Solid_goo`));
});

test.skipIf(!LDTK_SCHEMA)("it fits LDtk's schema", async () => {
  expect(ldtkSchemaFaults(JSON.parse((await exported('ldtk')).read('Materials.ldtk')))).toEqual([]);
});

test.skipIf(!TILED).each(['tmj', 'tmx'])(
  "Tiled reads the materials of a %s, and draws the studio's picture",
  async (format) => {
    const file = join((await exported(format)).into, `Hall.${format}`);
    const map = await readInTiled(file);
    const layer = (wanted) => map.layers.find(({ name }) => name === wanted);
    const valueOf = ({ properties }, key) => properties.find(({ name }) => name === key)?.value;
    const { firstgid, tiles } = map.tilesets.find(({ name }) => name === 'Cells');
    expect(layer('Cells').data.map((id) => id && valueOf(tiles[id - firstgid], 'material'))).toEqual(
      names.map((name) => (['floor', 'rock'].includes(name) ? 0 : name)),
    );
    expect(tiles.filter((tile) => valueOf(tile, 'collides') || tile.objectgroup)).toEqual([]);
    const odd = layer('Areas').objects.at(-1);
    expect([odd.name, odd.type, valueOf(odd, 'needs')]).toEqual([ODD, 'liquid', NASTY]);
    expect(layer('Platforms')).toBeUndefined();
    // See-through art is blended, which rounds differently.
    expect(
      differingPixels(
        await renderInTiled(file),
        studioPicture({ project: MATERIALS, level: hall, stored: hall }, 'tiles'),
        2,
      ),
    ).toBe(0);
  },
);

test('a material that the project lacks is a hazard', async () => {
  const shapes = [{ role: 'room', kind: 'rect', x: 8, y: 8, width: 6, height: 4, material: 'gone' }];
  const { read } = await exported('tmj', 'smooth', projectOf([{ name: 'Lost', shapes }]));
  expect(JSON.parse(read('Lost.tmj')).layers.find(({ name }) => name === 'Areas').objects).toMatchObject([
    { name: 'gone', type: 'hazard' },
  ]);
});

test('rock that needs an ability is all gates, and stays in the layer Rock', async () => {
  const project = projectOf(
    [{ name: 'Mine', shapes: [{ role: 'room', kind: 'rect', x: 8, y: 8, width: 6, height: 4 }] }],
    {
      name: 'Digging',
      materials: [{ name: 'rock', behaviour: 'solid', needs: 'pick' }],
    },
  );
  const { layers } = JSON.parse((await exported('tmj', 'smooth', project)).read('Mine.tmj'));
  const { objects } = layers.find(({ name }) => name === 'Rock');
  expect(new Set(objects.map(({ type, properties }) => `${type} ${properties.at(-1).value}`))).toEqual(
    new Set(['rock pick']),
  );
  const rings = objects.map(({ x, y, polygon }) => polygon.flatMap((point) => [x + point.x, y + point.y]));
  expect([2.5, 8.5, 20.5].map((x) => measure(rings, x * 16, 8.3 * 16).inside)).toEqual([true, false, true]);
});
