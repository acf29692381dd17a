import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fileStem } from '../../src/core/formats/exporter/names.ts';
import { bakeTiles } from '../../src/core/generators/placing/bake.ts';
import { bakeCave } from '../../src/core/index.ts';
import { launchChromium } from '../support/chromium.ts';
import { LDTK_SCHEMA, ldtkFaults, ldtkSchemaFaults, openInExcalibur } from '../support/ldtk.ts';
import { openInPhaser } from '../support/phaser.ts';
import { probesOf, wrongProbes } from '../support/probes.ts';
import { snippet } from '../support/snippets.ts';
import { holding, openWebGame } from '../support/web-game.ts';
import { AWKWARD, breakCopy, CAVES, exportAll, exportTo, NASTY, PROJECTS, sharedFolder, TUNNEL_END } from './caves.ts';

const folder = sharedFolder();
const atTunnelEnd = TUNNEL_END.map((pixels) => expect.toSatisfy((found) => Math.abs(found - pixels) < 1.5));
let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

test.each(['tiles', 'smooth'])('Phaser loads every cave as %s, and a body collides with its rock', async (style) => {
  const levels = join(folder, style);
  for (const project of Object.values(PROJECTS)) await exportTo(levels, project, { format: 'tmj', style });
  const game = await openInPhaser(browser, levels, style, CAVES[0].stem);
  for (const [index, { project, level, stem }] of CAVES.entries()) {
    if (index > 0) await game.goTo(stem);
    const probes = probesOf(project, level, style);
    expect(wrongProbes(probes, await game.rockAt(probes.points)), stem).toEqual([]);
    expect((await game.markers()).map(({ type, name, x, width }) => [type, name, x + width / 2])).toEqual(
      level.markers.map(({ type, name, x }) => [type, name, expect.closeTo(x * level.tileSize)]),
    );
  }
  await game.goTo('Tunnel');
  expect(await game.walk('ArrowRight', 200)).toEqual(atTunnelEnd);

  // The same checks fail on a map without collision.
  const damage = style === 'tiles' ? [/"collides"/g, '"colides"'] : [/("objects": \[\n).*?(\n *\]\n)/s, '$1$2'];
  breakCopy(join(levels, 'Tunnel.tmj'), 'Broken.tmj', ...damage);
  await game.goTo('Broken');
  const probes = probesOf(AWKWARD, AWKWARD.levels[3], style);
  expect(wrongProbes(probes, await game.rockAt(probes.points))).not.toEqual([]);
  expect((await game.walk('ArrowRight', 200))[0]).toBeGreaterThan(TUNNEL_END[0] + 50);
  expect(game.complaints).toEqual([]);
  await game.page.close();
});

test("the manual's game without an engine walks through the tunnel", async () => {
  await exportTo(join(folder, 'plain'), AWKWARD, { format: 'tmj' });
  const script = snippet('tiled.md', 'walk.js').replace('Grotto', 'Tunnel');
  const { page, complaints } = await openWebGame(browser, join(folder, 'plain'), script);
  const end = await holding(page, 'ArrowRight', () =>
    page.evaluate('for (let frame = 0; frame < 200; frame++) step(); [player.x, player.y]'),
  );
  expect(end).toEqual(TUNNEL_END);
  await page.waitForFunction(
    `document.querySelector('canvas').getContext('2d').getImageData(64, 136, 1, 1).data[0] > 100`,
  );
  expect(complaints).toEqual([]);
  await page.close();
});

describe('LDtk', () => {
  const root = join(folder, 'ldtk');
  const fileOf = (set) => `${set}/${fileStem(PROJECTS[set].name)}.ldtk`;
  const read = (set) => JSON.parse(readFileSync(join(root, fileOf(set)), 'utf8'));
  const broken = (from, to) =>
    JSON.parse(readFileSync(breakCopy(join(root, fileOf('awkward')), 'broken.ldtk', from, to), 'utf8'));
  beforeAll(() => exportAll(root, { format: 'ldtk', style: 'tiles' }));

  test.skipIf(!LDTK_SCHEMA)("every project fits LDtk's schema, and a broken one does not", () => {
    for (const set of Object.keys(PROJECTS)) expect(ldtkSchemaFaults(read(set))).toEqual([]);
    expect(ldtkSchemaFaults(broken('"gridTiles"', '"tiles"'))).not.toEqual([]);
  });

  test("what the editor reads agrees with what games read, and a broken file's does not", () => {
    for (const set of Object.keys(PROJECTS)) expect(ldtkFaults(read(set))).toEqual([]);
    expect(ldtkFaults(broken(/("intGridCsv": \[\n)1,/, '$1'))).toEqual(['IntGrid length']);
    expect(ldtkFaults(broken(/("intGridCsv": \[\n)1,/, '$12,'))).toEqual(['IntGrid values']);
    expect(ldtkFaults(broken(/"defUid":\d+,"px"/, '"defUid":999,"px"'))).toContain('entity definition');
    expect(ldtkFaults(broken('"params":[7]', '"params":[8]'))).toEqual(['field value']);
    expect(ldtkFaults(broken('"d":[1]', '"d":[2]'))).toEqual(['tile place']);
    expect(ldtkFaults(broken(/"nextUid": \d+/, '"nextUid": 1'))).toEqual(['uids']);
  });

  test("Excalibur loads every level, and the manual's player walks through the tunnel", async () => {
    const game = await openInExcalibur(browser, root, fileOf('awkward'), 'Tunnel');
    expect(await game.walk('ArrowRight', 200)).toEqual(atTunnelEnd);

    for (const set of Object.keys(PROJECTS)) {
      const expected = CAVES.filter((cave) => cave.set === set).map(({ project, level }) => ({
        solid: expect.arrayContaining([bakeTiles(level).tiles.join('')]),
        // A cell of another material has a tile of it too.
        drawn: level.width * level.height + bakeCave(project, level.id).cells.filter((place) => place > 1).length,
        entities: level.markers.map(({ x, y }) => ({ px: [x, y].map((cells) => Math.round(cells * level.tileSize)) })),
      }));
      expect(await game.load(fileOf(set))).toMatchObject(expected);
    }

    const [, key, door, exit] = (await game.load(fileOf('awkward'))).at(-1).entities;
    const fields = ({ fieldInstances }) =>
      Object.fromEntries(fieldInstances.map((field) => [field.__identifier, field.__value]));
    expect(fields(key)).toEqual({ karst_id: 'key', name: NASTY, text: NASTY, hit_points: 7, weight: -0.25, lit: true });
    expect(door).toMatchObject({ __identifier: 'door', width: 32, height: 48 });
    expect(fields(door).key.entityIid).toBe(key.iid);
    expect(fields(exit).level).toBe('Empty');
    expect(game.complaints).toEqual([]);

    broken(/"solid"/g, '"wall"');
    expect((await game.load('awkward/broken.ldtk'))[0].solid.join('')).not.toContain('1');
  });
});
