import { describe, expect, test } from 'vitest';
import { boundsOverlap, growBounds, squareAt } from '../../src/core/base/bounds.ts';
import { cellsOf, createRaster } from '../../src/core/base/raster.ts';
import { bakeCave, createProject, parseProject, writeProject } from '../../src/core/index.ts';
import { visibleShapes } from '../../src/core/project/layers.ts';
import { levelSchema } from '../../src/core/project/schema/project.ts';
import { LightMap } from '../../src/core/scene/lighting/light-map.ts';
import { sceneLighting } from '../../src/core/scene/lighting/lights.ts';
import { Relighting } from '../../src/core/scene/lighting/relighting.ts';
import { LOOK_REACH } from '../../src/core/scene/looks/sampling/shader.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { box, levelOf, TOP } from '../cave/showcase.ts';

const lamp = (x, y, radius = 14, id = `lamp ${x} ${y}`) => ({ id, type: 'light', x, y, fields: { radius } });
const dark = (level, markers) => levelSchema.parse({ ...level, ambient: 0, markers });
const sourceOf = (level, cave = new Cave(level)) => ({ level, cave: () => cave });
const whole = ({ width, height }, scale) => ({ scale, left: 0, top: 0, width: width * scale, height: height * scale });

/** White paper under the level's light. */
function litPaper(source, style, area) {
  const paper = createRaster(area.width, area.height);
  paper.data.fill(255);
  const map = new LightMap(source, style, area);
  map.shine(paper, false);
  const at = (x, y) => paper.data[4 * (Math.floor(y * area.scale) * area.width + Math.floor(x * area.scale))];
  return { ...paper, at, lights: map.lights };
}

/** The oracle: whether a line crosses any of the outlines or tiles that the level exports. */
function rayCaster(level, style) {
  const { regions, tiles, width } = bakeCave(createProject('Test', level), level.id);
  if (style === 'tiles') {
    const isRock = (x, y) => tiles[Math.floor(y) * width + Math.floor(x)] !== 0;
    const steps = Array.from({ length: 300 }, (_, step) => step / 299);
    return { isRock, isClear: (x, y, toX, toY) => !steps.some((t) => isRock(x + (toX - x) * t, y + (toY - y) * t)) };
  }
  const edges = regions
    .flatMap(({ outline, holes }) => [outline, ...holes])
    .map((ring) => Array.from(ring).flat())
    .flatMap((ring) =>
      Array.from({ length: ring.length / 2 }, (_, at) => [0, 1, 2, 3].map((k) => ring[(2 * at + k) % ring.length])),
    );
  const turn = (ax, ay, bx, by, cx, cy) => (bx - ax) * (cy - ay) > (by - ay) * (cx - ax);
  const crosses = (x, y, u, v) => (e) =>
    turn(x, y, u, v, e[0], e[1]) !== turn(x, y, u, v, e[2], e[3]) &&
    turn(e[0], e[1], e[2], e[3], x, y) !== turn(e[0], e[1], e[2], e[3], u, v);
  return {
    isRock: (x, y) => edges.filter(crosses(x, y, -1.37, -2.11)).length % 2 === 0,
    isClear: (x, y, toX, toY) => !edges.some(crosses(x, y, toX, toY)),
  };
}

describe.each(['smooth', 'tiles'])('on %s ground', (style) => {
  test('open ground is lit where a ray from the light reaches, and dark where none does', () => {
    const [lit, shaded] = [[], []];
    const { isRock, isClear } = rayCaster(TOP, style);
    const plain = {
      ...TOP,
      layers: [{ id: 'l', shapes: visibleShapes(TOP).filter(({ material }) => material !== 'lava') }],
    };
    for (const [x, y] of [
      [8.3, 9.2],
      [36.2, 15.1],
      [15.4, 28.1],
    ]) {
      const paper = litPaper(sourceOf(dark(plain, [lamp(x, y, 20)])), style, whole(TOP, 8));
      for (let toY = 0.31; toY < 36; toY += 0.9) {
        for (let toX = 0.27; toX < 56; toX += 0.9) {
          const distance = Math.hypot(toX - x, toY - y);
          if (distance > 16 || isRock(toX, toY)) continue;
          // Rays between the sides of the flame and of the spot, to pass over the soft edge.
          const [acrossX, acrossY] = [(y - toY) / distance, (toX - x) / distance];
          const rays = [-0.4, 0, 0.4].flatMap((from) =>
            [-0.3, 0, 0.3].map((to) =>
              isClear(x + acrossX * from, y + acrossY * from, toX + acrossX * to, toY + acrossY * to),
            ),
          );
          const isByRock = [-0.3, 0.3].some((dx) => isRock(toX + dx, toY - 0.3) || isRock(toX + dx, toY + 0.3));
          if (rays.every(Boolean)) lit.push(paper.at(toX, toY));
          else if (!rays.some(Boolean) && !isByRock) shaded.push(paper.at(toX, toY));
        }
      }
    }
    expect(Math.min(lit.length, shaded.length)).toBeGreaterThan(200);
    expect(Math.min(...lit)).toBeGreaterThan(20);
    expect(Math.max(...shaded)).toBe(0);
  });

  test.each([4, 8, 32])(
    'a wall one cell thick is lit on its face and lets nothing through, at %i pixels a cell',
    (scale) => {
      const level = dark(levelOf('top', [box('room', 2, 2, 20, 12), box('wall', 10, 0, 1, 20)]), [lamp(9.5, 8)]);
      const paper = litPaper(sourceOf(level), style, whole({ width: 24, height: 16 }, scale));
      expect(paper.at(10.3, 8)).toBeGreaterThan(200);
      for (let y = 2; y < 14; y += 0.25) for (let x = 11.26; x < 22; x += 0.25) expect(paper.at(x, y)).toBe(0);
    },
  );

  test('a shut door stops light, even where it falls short of the rock, and a missing one does not', () => {
    const level = levelOf('top', [box('room', 2, 2, 8, 12), box('passage', 9, 6, 14, 4, { roughness: 0.2 })]);
    const door = { id: 'door', type: 'door', x: 12.5, y: 8, width: 0.5, height: 3.2 };
    const beyond = (markers) => {
      const paper = litPaper(sourceOf(dark(level, [lamp(7, 8), ...markers])), style, whole(level, 8));
      return Math.max(...Array.from({ length: 40 }, (_, step) => paper.at(14.5, 6 + step / 10)));
    };
    expect(beyond([door])).toBe(0);
    expect(beyond([])).toBeGreaterThan(100);
  });

  test('panels meet without a seam', () => {
    const source = sourceOf({ ...dark(TOP, [lamp(8, 9), lamp(30, 12, 40)]), ambient: 0.2 });
    const all = litPaper(source, style, { ...whole(TOP, 9), scale: 9.3 });
    for (const [left, top] of [
      [0, 0],
      [77, 51],
      [301, 150],
      [370, 199],
    ]) {
      const part = litPaper(source, style, { scale: 9.3, left, top, width: 101, height: 83 });
      const rows = Array.from({ length: 83 }, (_, row) => 4 * ((top + row) * all.width + left));
      const expected = Buffer.concat(rows.map((at) => new Uint8Array(all.data.slice(at, at + 404).buffer)));
      expect(Buffer.from(part.data.buffer).equals(expected)).toBe(true);
    }
  });
});

test('the edge of a shadow is soft, and widens with distance', () => {
  const level = dark(levelOf('top', [box('room', 1, 1, 40, 20), box('wall', 8, 10, 1, 12)]), [lamp(5, 10, 40)]);
  const paper = litPaper(sourceOf(level), 'smooth', whole(level, 8));
  const edgeAt = (x) =>
    Array.from({ length: 64 }, (_, k) => paper.at(x, 6 + k / 8)).filter((v) => v > 5 && v < 0.9 * paper.at(x, 5))
      .length / 8;
  expect(edgeAt(20)).toBeGreaterThan(1);
  expect(edgeAt(20)).toBeGreaterThan(1.5 * edgeAt(11));
});

test('lava glows, a torch just inside a wall shines out of it, and a buried light gives nothing', () => {
  const level = levelOf('top', [box('room', 2, 2, 40, 8), box('fill', 4, 4, 3, 3, { material: 'lava' })]);
  const paper = litPaper(sourceOf(dark(level, [lamp(25, 1.7, 5), lamp(38, 13, 8)])), 'smooth', whole(level, 8));
  expect([paper.at(8, 5) > 60, paper.at(25, 3) > 200, paper.at(38, 9)]).toEqual([true, true, 0]);
});

test('after any edit, the light has changed only where it is drawn again', () => {
  let level = dark(TOP, [
    lamp(8, 9),
    lamp(30, 12, 9),
    { id: 'door', type: 'door', x: 8.5, y: 15, width: 3, height: 1 },
  ]);
  const [cave, relighting, area] = [new Cave(level), new Relighting(), whole(TOP, 4)];
  const moving = (wanted) => (each) => ({
    ...each,
    layers: [
      {
        ...each.layers[0],
        shapes: each.layers[0].shapes.map((shape) => (wanted(shape) ? { ...shape, x: shape.x - 2 } : shape)),
      },
    ],
  });
  const edits = [
    moving(({ role, x }) => role === 'wall' && x < 6),
    moving(({ material, kind }) => material === 'lava' && kind === 'ellipse'),
    (each) => ({ ...each, markers: each.markers.slice(0, 2) }),
    (each) => ({ ...each, markers: each.markers.with(1, { ...each.markers[1], x: 22, y: 28 }) }),
    (each) => ({ ...each, markers: each.markers.slice(1) }),
  ];
  for (const change of edits) {
    const [before, old] = [level, litPaper(sourceOf(level, cave), 'smooth', area)];
    relighting.remember(old.lights);
    level = change(level);
    const changed = cave.setShapes(visibleShapes(level));
    const stale = [...changed, ...relighting.after(before, sourceOf(level, cave), 'smooth', changed)];
    const fresh = litPaper(sourceOf(level), 'smooth', area);
    const differing = [...fresh.data.keys()].filter((at) => at % 4 === 0 && fresh.data[at] !== old.data[at]);
    const spots = differing.map((at) => squareAt(((at / 4) % area.width) / 4, Math.floor(at / 4 / area.width) / 4, 0));
    expect(spots.length).toBeGreaterThan(0);
    expect(spots.filter((spot) => !stale.some((each) => boundsOverlap(growBounds(each, LOOK_REACH), spot)))).toEqual(
      [],
    );
    expect(stale.some((each) => each.maxX - each.minX >= 56)).toBe(false);
  }
});

test.each([
  [2, '#2040ff'],
  [1, '#fde68a'],
])('in format %i, a light whose color is #2040ff shines %s and keeps its field', (version, color) => {
  const markers = [{ ...lamp(4, 4), fields: { color: '#2040ff' } }];
  const project = parseProject(
    JSON.stringify({ format: 'karst', version, levels: [{ id: 'l', width: 8, height: 8, markers }] }),
  );
  const [level] = parseProject(writeProject(project)).levels;
  const lighting = sceneLighting({ ...sourceOf(level), declarations: project }, 'smooth');
  expect(lighting.lightsIn(cellsOf(whole(level, 1)))).toMatchObject([{ color }]);
  expect(level.markers[0].fields).toEqual({ color: '#2040ff' });
});
