import { createCanvas } from '@napi-rs/canvas';
import { hash } from '../../src/core/base/hash.ts';

export const MAP_SIZE = [64, 48];
const PIXELS_A_CELL = 12;

/** Each adds its floor to a path, in cells. */
export const FLOORS = {
  enclosed(path) {
    path.rect(8, 8, 16, 12);
    path.rect(20, 13, 24, 3);
    path.rect(44, 14, 3, 20);
    for (const [x, y, radius] of [
      [46, 14, 8],
      [42, 35, 7],
    ]) {
      path.moveTo(x + radius, y);
      path.arc(x, y, radius, 0, 2 * Math.PI);
    }
  },
  'off every edge'(path) {
    path.rect(0, 0, 26, 19);
    path.rect(36, 0, 28, 17);
    path.rect(0, 28, 24, 20);
    path.rect(34, 30, 30, 18);
    path.rect(10, 8, 40, 4);
    path.rect(10, 8, 4, 30);
    path.rect(48, 8, 4, 30);
    path.rect(24, 20, 26, 6);
  },
  'with two ways out'(path) {
    FLOORS.enclosed(path);
    path.rect(0, 12, 10, 4);
    path.rect(40, 40, 4, 8);
  },
};

function strokes(context, slopes, gap) {
  for (const slope of slopes) {
    for (let x = -48; x < 64 + 48; x += gap) {
      context.moveTo(x, 0);
      context.lineTo(x + slope * 48, 48);
    }
  }
}

/** Threes of short strokes at any angle, as drawn by hand. */
function tufts(context, isNear) {
  for (let y = 0.5; y < 48; y++) {
    for (let x = 0.5; x < 64; x++) {
      if (!isNear(x, y)) continue;
      const angle = hash(1, x * 2, y * 2) * Math.PI;
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      for (const aside of [-0.33, 0, 0.33]) {
        context.moveTo(x - dx / 2 - dy * aside, y - dy / 2 + dx * aside);
        context.lineTo(x + dx / 2 - dy * aside, y + dy / 2 + dx * aside);
      }
    }
  }
}

const ROCKS = {
  hatched: (context) => strokes(context, [1], 0.6),
  'cross-hatched': (context) => strokes(context, [1, -1], 0.9),
  'hatched near the walls': (context, isNear) => tufts(context, isNear),
};

/** `rock` is `black`, `white` (with a black floor) or one of `ROCKS`. Also tells which cells are floor. */
export function drawnMap(floor, rock) {
  const context = createCanvas(64 * PIXELS_A_CELL, 48 * PIXELS_A_CELL).getContext('2d');
  const plan = createCanvas(64, 48).getContext('2d');
  FLOORS[floor](plan);
  const isFloor = (x, y) => plan.isPointInPath(x, y);
  const isNear = (x, y) => [-2, 0, 2].some((dx) => [-2, 0, 2].some((dy) => isFloor(x + dx, y + dy)));
  context.scale(PIXELS_A_CELL, PIXELS_A_CELL);
  context.fillStyle = rock === 'black' ? '#000' : '#fff';
  context.fillRect(0, 0, 64, 48);
  context.lineWidth = 0.09;
  ROCKS[rock]?.(context, isNear);
  context.stroke();
  context.beginPath();
  FLOORS[floor](context);
  context.lineWidth = 0.4;
  if (rock in ROCKS) context.stroke();
  context.fillStyle = rock === 'white' ? '#000' : '#fff';
  context.fill();
  return { context, isFloor };
}
