import type { Scatter, ScatterPart, ScatterPlace } from './schema/dressing.ts';

function part(where: ScatterPlace, sprites: string, density: number, more?: Partial<ScatterPart>): ScatterPart {
  return { sprites: sprites.split(', '), where, density, clumping: 0, scale: [0.75, 1.15], ...more };
}

const TOP = { view: 'top' } as const;
/** A room has far less ground than floor, so from the side it takes a greater density. */
const SIDE = { view: 'side' } as const;
const PATCHY = { clumping: 0.85 };
const LOOSE = { clumping: 0.5 };
const VARIED: Partial<ScatterPart> = { scale: [0.7, 1.5] };
const TRUE_SIZE: Partial<ScatterPart> = { scale: [1, 1] };

const BOULDERS = 'boulder, cracked boulder, round boulder, slab';
const STONES = 'pebbles, gravel, rock, rocks';
const STALAGMITES = 'stalagmite, stalagmites, short stalagmites';
const STALACTITES = 'stalactite, stalactite, stalactites';
const CRYSTALS = 'crystals, crystals, blue crystals, crystal';
const WEEDS = 'grass, grass, dry grass, small fern';

/** Stored projects name them, so none is ever renamed. */
export const BUILT_IN_SCATTERS: readonly Scatter[] = [
  {
    name: 'rubble',
    parts: [
      part('walls', `${BOULDERS}, rocks, rubble`, 0.3, { ...PATCHY, scale: [0.7, 1.3] }),
      part('walls', STONES, 0.3, LOOSE),
      part('floor', `${STONES}, rubble`, 0.1, { ...TOP, ...PATCHY }),
      part('floor', `${STONES}, boulder, short stalagmites`, 0.4, SIDE),
      part('ceiling', STALACTITES, 0.5, { ...LOOSE, scale: [0.5, 1.1] }),
    ],
  },
  {
    name: 'dripstone',
    parts: [
      part('walls', STALAGMITES, 0.6, { ...LOOSE, scale: [0.9, 1.6] }),
      part('floor', `${STALAGMITES}, gravel, pebbles`, 0.12, { ...TOP, ...PATCHY, ...VARIED }),
      part('floor', `${STALAGMITES}, rocks`, 0.6, { ...SIDE, scale: [0.5, 1] }),
      part('ceiling', STALACTITES, 1, VARIED),
    ],
  },
  {
    name: 'mushroom grove',
    parts: [
      part('floor', 'giant mushroom', 0.018, { ...TOP, scale: [0.7, 1.2] }),
      part('floor', 'giant mushroom', 0.3, { ...SIDE, scale: [0.55, 1] }),
      part('walls', 'glowing mushroom, glowing mushrooms', 0.14, { scale: [0.9, 1.4] }),
      part('walls', 'mushrooms, mushroom, brown mushrooms, small fern, fern', 0.6, { ...LOOSE, ...VARIED }),
      part('floor', 'mushroom, brown mushrooms, grass, grass', 0.14, { ...TOP, ...PATCHY }),
      part('floor', `${WEEDS}, mushroom`, 0.7, SIDE),
      part('shores', 'reeds, fern', 0.25),
      part('ceiling', 'roots, vines, vines', 0.75, { ...LOOSE, ...VARIED }),
    ],
  },
  {
    name: 'crystal vein',
    parts: [
      part('walls', CRYSTALS, 0.2, { ...PATCHY, scale: [0.8, 1.4] }),
      part('walls', `small crystals, ore, ${STONES}`, 0.45, LOOSE),
      part('floor', 'crystals, crystal, small crystals, gravel, pebbles, rock', 0.09, { ...TOP, ...LOOSE }),
      part('floor', CRYSTALS, 0.35, { ...SIDE, ...VARIED }),
      part('ceiling', STALACTITES, 0.8, { ...LOOSE, ...VARIED, tint: '#d8ccff' }),
    ],
  },
  {
    name: 'undergrowth',
    parts: [
      part('walls', 'fern, fern, small fern, shrub, shrub, mossy boulder, brown mushrooms', 0.85, {
        ...LOOSE,
        ...VARIED,
      }),
      part('shores', 'reeds, reeds, grass', 0.45),
      part('floor', `${WEEDS}, fern`, 0.24, { ...TOP, ...PATCHY }),
      part('floor', `${WEEDS}, fern`, 1, { ...SIDE, scale: [1, 1.6] }),
      part('ceiling', 'vines, vines, roots', 1, VARIED),
    ],
  },
  {
    name: 'bone yard',
    parts: [
      part('floor', 'skull, bone, bone, bones, bones, ribcage, gravel, skeleton', 0.1, { ...TOP, ...PATCHY }),
      part('walls', 'web', 0.14, TOP),
      part('walls', 'bones, skull, skulls, rocks, rubble, eggs, candles', 0.3),
      part('floor', 'ribcage, skulls, skull, bones, bone, grave', 0.5, SIDE),
      part('ceiling', 'web, roots, stalactite', 0.55),
    ],
  },
  {
    name: 'stores',
    parts: [
      part('walls', 'barrel, crate, barrel, crate, barrels, crates, sack, sack, pot', 0.55, {
        ...PATCHY,
        scale: [0.9, 1.05],
      }),
      part('walls', 'torch', 0.08, { ...TOP, ...TRUE_SIZE }),
      part('floor', 'gravel, dry grass, sack', 0.025, TOP),
      part('floor', 'brazier, lantern, mine cart', 0.2, { ...SIDE, ...TRUE_SIZE }),
      part('ceiling', 'web', 0.15),
    ],
  },
  {
    name: 'ruins',
    parts: [
      part('walls', 'broken column, broken column, rubble, rubble, pot, rocks, shrub', 0.35, LOOSE),
      part('walls', 'brazier, brazier, candles, statue', 0.09, TRUE_SIZE),
      part('floor', 'rocks, rubble, gravel, dry grass, grass, bone', 0.11, { ...TOP, ...PATCHY }),
      part('floor', `${WEEDS}, broken column, pillar, statue`, 0.45, SIDE),
      part('ceiling', 'vines, vines, web', 0.55, LOOSE),
    ],
  },
];
