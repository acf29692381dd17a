import type { Scatter, ScatterPart, ScatterPlace } from './schema/dressing.ts';

function part(where: ScatterPlace, sprites: string, density: number, more?: Partial<ScatterPart>): ScatterPart {
  return { sprites: sprites.split(', '), where, density, clumping: 0, scale: [0.75, 1.15], ...more };
}

const TOP = { view: 'top' } as const;
/** A room has far less ground than floor, so from the side it takes a greater density. */
const SIDE = { view: 'side' } as const;
const PATCHY = { clumping: 0.85 };
const VARIED: Partial<ScatterPart> = { scale: [0.6, 1.4] };

const BOULDERS = 'boulder, cracked boulder, round boulder, slab';
const STALACTITES = 'stalactite, stalactite, stalactites';

/** Stored projects name them, so none is ever renamed. */
export const BUILT_IN_SCATTERS: readonly Scatter[] = [
  {
    name: 'rubble',
    parts: [
      part('walls', `${BOULDERS}, rocks, rocks, rubble, rock`, 0.2, { ...PATCHY, scale: [0.55, 1.1] }),
      part('floor', 'pebbles, gravel, rock, rocks, rubble', 0.07, { ...TOP, ...PATCHY, scale: [0.6, 1] }),
      part('floor', 'pebbles, gravel, rock, rocks', 0.2, SIDE),
      part('ceiling', STALACTITES, 0.12, { ...PATCHY, scale: [0.5, 0.9] }),
    ],
  },
  {
    name: 'dripstone',
    parts: [
      part('walls', 'stalagmite, stalagmites, short stalagmites', 0.3, { ...PATCHY, ...VARIED }),
      part('floor', 'rock, gravel, pebbles, stalagmite, short stalagmites', 0.05, { ...TOP, ...PATCHY }),
      part('floor', 'pebbles, stalagmite, short stalagmites', 0.25, { ...SIDE, scale: [0.5, 0.9] }),
      part('ceiling', STALACTITES, 0.6, { clumping: 0.5, ...VARIED }),
    ],
  },
  {
    name: 'mushroom grove',
    parts: [
      part('floor', 'giant mushroom', 0.022, { ...TOP, scale: [0.7, 1.3] }),
      part('floor', 'giant mushroom', 0.14, { ...SIDE, scale: [0.7, 1.3] }),
      part('walls', 'mushrooms, mushroom, brown mushrooms, small fern, glowing mushroom, glowing mushrooms', 0.4, {
        clumping: 0.6,
      }),
      part('floor', 'glowing mushroom, mushroom, brown mushrooms, grass, grass', 0.08, { ...TOP, ...PATCHY }),
      part('shores', 'reeds, fern', 0.2),
      part('ceiling', 'roots, vines', 0.35, { clumping: 0.5, ...VARIED }),
    ],
  },
  {
    name: 'crystal vein',
    parts: [
      part('walls', 'crystals, crystals, blue crystals, crystal', 0.2, { ...PATCHY, scale: [0.8, 1.4] }),
      part('walls', 'small crystals, rocks, rock, gravel', 0.25, { clumping: 0.5 }),
      part('floor', 'crystal, small crystals, small crystals, pebbles', 0.035, { ...TOP, ...PATCHY }),
      part('floor', 'crystals, crystals, blue crystals, crystal', 0.18, SIDE),
      part('ceiling', STALACTITES, 0.4, { ...PATCHY, ...VARIED, tint: '#d8ccff' }),
    ],
  },
  {
    name: 'undergrowth',
    parts: [
      part('walls', 'fern, fern, small fern, shrub, grass, mossy boulder, brown mushrooms', 0.45, {
        clumping: 0.6,
        ...VARIED,
      }),
      part('shores', 'reeds, reeds, grass', 0.35),
      part('floor', 'grass, grass, dry grass, fern, small fern, pebbles', 0.1, { ...TOP, ...PATCHY }),
      part('floor', 'grass, grass, dry grass, small fern', 0.4, SIDE),
      part('ceiling', 'vines, vines, roots', 0.5, { clumping: 0.5, ...VARIED }),
    ],
  },
  {
    name: 'bone yard',
    parts: [
      part('floor', 'skull, bone, bone, bones, bones, ribcage, gravel, skeleton', 0.06, { ...TOP, ...PATCHY }),
      part('walls', 'web', 0.1, TOP),
      part('walls', 'bones, skull, skulls, rocks, eggs, candles', 0.16),
      part('floor', 'ribcage, skull, bones, bone, grave', 0.2, SIDE),
      part('ceiling', 'web, roots', 0.25),
    ],
  },
  {
    name: 'stores',
    parts: [
      part('walls', 'barrel, crate, barrel, crate, barrels, crates, sack, sack, pot', 0.4, {
        ...PATCHY,
        scale: [0.9, 1.05],
      }),
      part('walls', 'torch', 0.08, { ...TOP, scale: [1, 1] }),
      part('floor', 'brazier, candles', 0.1, { ...SIDE, scale: [1, 1] }),
      part('ceiling', 'web', 0.08),
    ],
  },
  {
    name: 'ruins',
    parts: [
      part('walls', 'broken column, broken column, rubble, pot, rocks, rock, statue', 0.22, { clumping: 0.6 }),
      part('walls', 'brazier, candles', 0.07, { scale: [1, 1] }),
      part('floor', 'rocks, rubble, gravel, dry grass, grass, bone', 0.06, { ...TOP, ...PATCHY }),
      part('ceiling', 'vines, web', 0.25, PATCHY),
    ],
  },
];
