import { levelSchema } from '../../src/core/project/schema/project.ts';

export const box = (role, left, top, width, height, more) => ({
  role,
  kind: 'rect',
  x: left + width / 2,
  y: top + height / 2,
  width,
  height,
  ...more,
});
const blob = (role, x, y, width, height, more) => ({
  role,
  kind: 'ellipse',
  x,
  y,
  width,
  height,
  roughness: 0.6,
  ...more,
});
export const stroke = (role, points, width, more) => ({ role, kind: 'path', points, width, smoothing: 1, ...more });

export function levelOf(view, shapes) {
  const layers = [{ id: 'layer', shapes: shapes.map((shape, seed) => ({ id: `s${seed}`, seed, ...shape })) }];
  return levelSchema.parse({ id: view, name: view, width: 56, height: 36, view, layers });
}

/** Every built-in material, from the top. */
// prettier-ignore
export const TOP = levelOf('top', [
  blob('room', 27, 12, 20, 17), blob('room', 45, 26, 17, 14), blob('room', 26, 28, 17, 11), blob('room', 47, 8, 12, 9),
  stroke('passage', [[30, 14], [38, 16], [44, 23]], 4, { roughness: 0.6 }),
  stroke('passage', [[32, 9], [45, 8]], 3, { roughness: 0.6 }),
  stroke('passage', [[12, 28], [25, 28], [42, 29]], 3, { roughness: 0.5 }),
  blob('fill', 48, 7, 17, 14, { material: 'ice' }), blob('fill', 22, 31, 18, 13, { material: 'earth' }),
  box('room', 3, 4, 11, 10, { material: 'flagstones', lining: 'masonry' }),
  blob('room', 8, 27, 10, 10, { roughness: 0, material: 'flagstones', lining: 'masonry' }),
  box('passage', 7, 14, 3, 9, { material: 'stairs', lining: 'masonry' }),
  box('passage', 13, 8, 6, 2, { material: 'flagstones' }),
  box('wall', 5, 6, 1, 1, { material: 'masonry' }), box('wall', 11, 6, 1, 1, { material: 'masonry' }),
  blob('fill', 21, 15, 7, 7, { material: 'moss' }), blob('fill', 4, 12, 5, 4, { material: 'moss' }),
  stroke('fill', [[25, 0], [28, 8], [25, 14], [29, 22]], 3.4, { roughness: 0.5, material: 'water' }),
  blob('fill', 29, 16, 9, 7, { material: 'water' }),
  stroke('fill', [[23.5, 9], [27, 7.6], [30.5, 8.4]], 1.8, { material: 'planks' }),
  blob('fill', 47, 27, 10, 8, { material: 'lava' }), stroke('fill', [[47, 25], [50, 17]], 2, { roughness: 0.4, material: 'lava' }),
  blob('fill', 27, 28, 8, 13, { material: 'chasm' }), box('fill', 22, 28, 10, 2, { material: 'planks', rotation: -6 }),
  box('fill', 6, 26, 4, 3, { material: 'spikes' }), box('fill', 45, 6, 4, 3, { material: 'platform' }),
  box('fill', 37, 8, 5, 1, { material: 'ladder' }),
]);

/** The same from the side. */
// prettier-ignore
export const SIDE = levelOf('side', [
  blob('room', 15, 10, 25, 13), blob('room', 17, 26, 26, 13), blob('room', 44, 28, 18, 11),
  box('wall', 1, 13, 22, 4, { roughness: 0.25 }), blob('fill', 10, 14, 24, 8, { material: 'earth' }),
  box('room', 34, 4, 18, 12, { material: 'flagstones', lining: 'masonry' }),
  box('passage', 25, 10, 10, 3), stroke('passage', [[26, 26], [38, 26]], 4, { roughness: 0.5 }),
  box('passage', 23, 12, 3, 10, { roughness: 0.2 }), box('passage', 47, 15, 3, 10),
  box('wall', 40, 12, 4, 4, { material: 'masonry' }), blob('wall', 11, 25, 6, 2.6, { roughness: 0.4 }),
  blob('fill', 4, 24, 8, 12, { material: 'ice' }), blob('fill', 9, 7, 7, 6, { material: 'moss' }),
  box('fill', 3, 28, 27, 7, { material: 'water' }), box('fill', 34, 30, 20, 5, { material: 'lava' }),
  box('fill', 24, 13, 1, 17, { material: 'ladder' }), box('fill', 48, 9, 1, 18, { material: 'ladder' }),
  box('fill', 13, 9, 5, 1, { material: 'platform' }), box('fill', 43, 9, 5, 1, { material: 'platform' }),
  box('fill', 16, 24, 5, 1, { material: 'platform' }), box('fill', 41, 27, 9, 1, { material: 'platform' }),
  box('fill', 34, 15, 6, 1, { material: 'spikes' }), box('fill', 17, 12, 4, 2, { material: 'spikes' }),
  box('fill', 38, 4, 4, 1, { material: 'spikes' }), box('fill', 35, 6, 3, 4, { material: 'planks' }),
  box('fill', 44, 12, 3, 4, { material: 'stairs' }), box('room', 30, 27, 3, 12, { material: 'chasm' }),
]);
