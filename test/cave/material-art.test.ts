import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { exportProject } from '../../src/core/index.ts';
import { usedPictures } from '../../src/core/project/collections.ts';
import { createProject } from '../../src/core/project/create.ts';
import { BUILT_IN_MATERIALS } from '../../src/core/project/materials.ts';
import { renderLook } from '../../src/core/scene/looks/render-look.ts';
import { LOOK_REACH } from '../../src/core/scene/looks/sampling/shader.ts';
import { drawSwatch } from '../../src/core/scene/looks/swatch.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { decodePng } from '../support/pixels.ts';
import { box, levelOf, SIDE, stroke, TOP } from './showcase.ts';

const WAYS = ['stone', 'ink'].flatMap((look) => [TOP, SIDE].map((level) => ({ look, view: level.view, level })));
const ROOM = box('room', 2, 2, 52, 32);

function draw(level, scale, { look = 'stone', cave = new Cave(level), ...part } = {}) {
  const area = { scale, left: 0, top: 0, width: level.width * scale, height: level.height * scale, ...part };
  return { ...renderLook(cave, area, { ...level, look, grid: false }), scale };
}

function colorAt({ data, width, scale }, x, y) {
  const at = (Math.floor(y * scale) * width + Math.floor(x * scale)) * 4;
  return [...data.subarray(at, at + 3)];
}

/** The cells of the pixels in which a picture, placed at left and top, plainly differs from another. */
function differences(whole, part, left = 0, top = 0) {
  const found = [];
  for (let at = 0; at < part.data.length; at++) {
    const [x, y] = [left + ((at >> 2) % part.width), top + Math.floor((at >> 2) / part.width)];
    if (Math.abs(part.data[at] - whole.data[(y * whole.width + x) * 4 + (at & 3)]) > 12)
      found.push([x / whole.scale, y / whole.scale]);
  }
  return found;
}

/** The mean change in green between neighbouring pixels along a line. */
function busyness(picture, [fromX, fromY], [toX, toY]) {
  const green = (step) => colorAt(picture, fromX + ((toX - fromX) * step) / 40, fromY + ((toY - fromY) * step) / 40)[1];
  return Array.from({ length: 40 }, (_, step) => Math.abs(green(step + 1) - green(step))).reduce((a, b) => a + b) / 40;
}

test.for(WAYS)('panels of materials fit together at every zoom in $look from the $view', ({ look, level }) => {
  const cave = new Cave(level);
  for (const scale of [1, 3, 5, 10]) {
    const whole = draw(level, scale, { look, cave });
    const [width, height] = [7 * scale, 4 * scale];
    for (let left = 0; left < whole.width; left += width) {
      for (let top = 0; top < whole.height; top += height) {
        const panel = draw(level, scale, { look, cave, left, top, width, height });
        expect(differences(whole, panel, left, top).slice(0, 3), `at ${scale}`).toEqual([]);
      }
    }
  }
});

test.for([TOP, SIDE])('an edit changes no pixel beyond the reach of the areas it reports, from the $view', (level) => {
  const cave = new Cave(level);
  let { shapes } = level.layers[0];
  let before = draw(level, 5, { cave });
  for (const [index, shape] of shapes.entries()) {
    if (!shape.material) continue;
    const moved = shape.points
      ? { points: shape.points.with(0, [shape.points[0][0] - 0.7, shape.points[0][1]]) }
      : { y: shape.y - 0.7 };
    shapes = shapes.with(index, { ...shape, ...moved });
    const areas = cave.setShapes(shapes);
    const after = draw(level, 5, { cave });
    const isStale = ([x, y]) =>
      areas.some(({ minX, minY, maxX, maxY }) => Math.max(minX - x, x - maxX, minY - y, y - maxY) <= LOOK_REACH);
    expect(
      differences(before, after).filter((cell) => !isStale(cell)),
      shape.material,
    ).toEqual([]);
    before = after;
  }
  expect(differences(before, draw({ ...level, layers: [{ ...level.layers[0], shapes }] }, 5))).toEqual([]);
});

test.for(WAYS)('no two materials look alike in $look from the $view', ({ look, level }) => {
  const swatches = BUILT_IN_MATERIALS.map((material) => ({
    ...drawSwatch(material, 36, { ...level, look }),
    scale: 1,
  }));
  for (const [index, swatch] of swatches.entries()) {
    for (const [other, earlier] of swatches.slice(0, index).entries()) {
      const names = `${BUILT_IN_MATERIALS[index].name} and ${BUILT_IN_MATERIALS[other].name}`;
      expect(differences(earlier, swatch).length, names).toBeGreaterThan(200);
    }
  }
});

test.for([1, 3, 12])('water is blue, lava is red and an unknown name is magenta at %i pixels a cell', (scale) => {
  const fills = ['water', 'lava', 'no such thing'].map((material, at) =>
    box('fill', 5 + 15 * at, 0, 10, 20, { material }),
  );
  const level = levelOf('top', [ROOM, ...fills]);
  for (const look of ['stone', 'ink']) {
    const picture = draw(level, scale, { look });
    const [water, lava, unknown] = [10, 25, 40].map((x) => colorAt(picture, x + 0.25, 10.25));
    expect(water[2] - water[0]).toBeGreaterThan(30);
    expect(lava[0] - lava[2]).toBeGreaterThan(80);
    expect(unknown).toEqual([255, 0, 255]);
    expect(colorAt(picture, 10, 0.2)).toEqual(colorAt(draw(levelOf('top', [ROOM]), scale, { look }), 10, 0.2));
  }
});

test.for(['planks', 'stairs'])('%s lie across the way that their shape runs, round a corner too', (material) => {
  const path = stroke(
    'fill',
    [
      [8, 8],
      [20, 8],
      [20, 20],
    ],
    3,
    { material, smoothing: 0 },
  );
  const picture = draw(levelOf('top', [ROOM, path, box('fill', 26, 6, 3, 10, { material })]), 16, {
    width: 500,
    height: 320,
  });
  expect(busyness(picture, [10, 8], [14, 8])).toBeGreaterThan(3 * busyness(picture, [12.2, 7.2], [12.2, 8.8]));
  for (const x of [20, 27.5])
    expect(busyness(picture, [x, 11], [x, 15])).toBeGreaterThan(
      3 * busyness(picture, [x - 0.8, 12.2], [x + 0.8, 12.2]),
    );
});

test('a ladder stands in the water, lava lights only its own cave, and a side view has dim air over lit ledges', () => {
  const pool = [ROOM, box('fill', 0, 20, 56, 16, { material: 'water' })];
  const [wet, climbed] = [pool, [...pool, box('fill', 10, 10, 1, 20, { material: 'ladder' })]].map((shapes) =>
    draw(levelOf('side', shapes), 12),
  );
  expect(colorAt(climbed, 10.5, 25)).toEqual(colorAt(wet, 10.5, 25));
  expect(colorAt(climbed, 10.5, 25.25)).not.toEqual(colorAt(wet, 10.5, 25.25));

  const [dry, lit, buried] = [
    [],
    [box('fill', 20, 8, 4, 4, { material: 'lava' })],
    [box('fill', 20, 0, 4, 1, { material: 'lava' })],
  ].map((more) => draw(levelOf('side', [ROOM, ...more]), 12));
  expect(colorAt(lit, 22, 7.5)[0]).toBeGreaterThan(colorAt(dry, 22, 7.5)[0] + 30);
  expect(differences(dry, buried)).toEqual([]);
  expect(colorAt(dry, 30, 20)[1]).toBeLessThan(90);
  expect(colorAt(dry, 30, 34.05)[1]).toBeGreaterThan(160);
});

test("a material's picture is repeated, and one that cannot be read is striped and reported", async () => {
  const png = Object.assign(new PNG({ width: 2, height: 1 }), { data: Buffer.from([200, 0, 0, 255, 0, 0, 200, 255]) });
  const level = { ...levelOf('top', [{ ...ROOM, material: 'rug' }]), tileSize: 1 };
  const exported = async (data, scale, look) => {
    const materials = [{ name: 'rug', behaviour: 'ground', color: '#00ff00', picture: 'p' }];
    const project = {
      ...createProject('Rug', level),
      materials,
      pictures: [{ id: 'p', mediaType: 'image/png', data }],
    };
    expect(usedPictures(project)).toContain('p');
    const { files, notes } = await exportProject(project, { format: 'png', scale, look });
    return { ...decodePng(files[0].bytes), scale, notes };
  };
  const near = await exported(PNG.sync.write(png).toBase64(), 8);
  expect([10.5, 11.5, 12.5].map((x) => colorAt(near, x, 10))).toEqual([
    [200, 0, 0],
    [0, 0, 200],
    [200, 0, 0],
  ]);
  expect(near.notes).toEqual([]);
  const far = colorAt(await exported(PNG.sync.write(png).toBase64(), 1), 10, 10);
  expect(far.map((part) => Math.round(part / 20))).toEqual([5, 0, 5]);
  const tiled = await exported(PNG.sync.write(png).toBase64(), 1, 'tiles');
  expect([10, 11, 12].map((x) => colorAt(tiled, x, 10))).toEqual([10.5, 11.5, 12.5].map((x) => colorAt(near, x, 10)));
  const broken = await exported('AAAA', 8);
  expect(colorAt(broken, 10.25, 10.25)).toEqual([255, 0, 255]);
  expect(broken.notes.join()).toContain('“rug”');
});

test('in tiles too, a side view has dim air, and water shows behind a ladder and a platform', async () => {
  const fills = [
    box('fill', 0, 20, 56, 16, { material: 'water' }),
    box('fill', 10, 10, 1, 20, { material: 'ladder' }),
    box('fill', 20, 25, 5, 1, { material: 'platform' }),
  ];
  const { files } = await exportProject(createProject('Pool', levelOf('side', [ROOM, ...fills])), {
    format: 'png',
    look: 'tiles',
  });
  const picture = { ...decodePng(files[0].bytes), scale: 16 };
  expect(Math.max(...colorAt(picture, 30, 10))).toBeLessThan(110);
  for (const [x, y] of [
    [10.05, 25.5],
    [22.5, 25.9],
    [22.5, 26],
  ])
    expect(colorAt(picture, x, y)).toEqual(colorAt(picture, 30, 25));
});
