import { clamp } from '../../base/math.ts';
import { markerSchema, type Marker } from '../../project/schema/marker.ts';
import type { Level } from '../../project/schema/project.ts';
import { opensRock, type Point } from '../../project/schema/shape.ts';
import type { Dice } from '../kit/dice.ts';
import type { Quarry } from './quarry.ts';
import type { Room } from './rooms.ts';
import type { Theme } from './settings.ts';

/** The colour of the light that fills a room with each dressing. */
const GLOWS = {
  rubble: '#ffc880',
  dripstone: '#ffd9a0',
  'mushroom grove': '#b4f8dc',
  'crystal vein': '#9ca8ff',
  undergrowth: '#e4ffb0',
  'bone yard': '#ffcca0',
  stores: '#ffb866',
  ruins: '#ffc070',
};

type Shares = Partial<Record<keyof typeof GLOWS, number>>;

interface Furnishing {
  ambient: number;
  /** How the dressings are shared out among the natural rooms, and among the built ones. */
  caverns: Shares;
  vaults: Shares;
}

const FURNISHINGS: Record<Exclude<Theme, 'none'>, Furnishing> = {
  wild: {
    ambient: 0.5,
    caverns: { 'mushroom grove': 3, 'crystal vein': 3, undergrowth: 2, dripstone: 2, 'bone yard': 1 },
    vaults: { ruins: 2, stores: 1 },
  },
  fungal: { ambient: 0.45, caverns: { 'mushroom grove': 5, undergrowth: 2, dripstone: 1 }, vaults: { ruins: 1 } },
  crystal: { ambient: 0.45, caverns: { 'crystal vein': 5, dripstone: 2 }, vaults: { ruins: 1 } },
  mine: { ambient: 0.42, caverns: { stores: 3, rubble: 2, 'crystal vein': 1 }, vaults: { stores: 1 } },
  crypt: { ambient: 0.38, caverns: { 'bone yard': 4, ruins: 2, dripstone: 1 }, vaults: { ruins: 2, 'bone yard': 1 } },
};

/** Deals from a shuffled pack, so that even a small cave has some of each. */
function dealer(dice: Dice, shares: Shares): () => keyof Shares {
  const pack = Object.entries(shares).flatMap(([name, share]) => Array.from({ length: share }, () => name));
  let left: string[] = [];
  return () => {
    if (left.length === 0) left = [...pack];
    return left.splice(dice.whole(0, left.length - 1), 1)[0] as keyof Shares;
  };
}

/** Dresses the rooms and passages, and hangs a light in each room. `clearings` are open points, by room. */
export function applyTheme(
  dice: Dice,
  theme: Theme,
  quarry: Quarry,
  clearings: ReadonlyMap<Room, Point>,
  level: Level,
): Level {
  if (theme === 'none') return level;
  const { ambient, caverns, vaults } = FURNISHINGS[theme];
  const [natural, built] = [dealer(dice.stream('caverns'), caverns), dealer(dice.stream('vaults'), vaults)];
  const dressings = new Map<string, string>();
  const lights = Array.from(clearings, ([{ shape, character, site }, [x, y]]): Marker => {
    const dressing = character === 'vault' ? built() : natural();
    dressings.set(shape.id, dressing);
    const fields = { radius: Math.round(clamp(1.6 * site.radius, 6, 20)), color: GLOWS[dressing] };
    return markerSchema.parse({
      id: quarry.newId(),
      type: 'light',
      x: Math.floor(x) + 0.5,
      y: Math.floor(y) + 0.5,
      fields,
    });
  });
  const layers = level.layers.map((layer) => ({
    ...layer,
    shapes: layer.shapes.map((shape) =>
      opensRock(shape) ? { ...shape, dressing: dressings.get(shape.id) ?? 'rubble' } : shape,
    ),
  }));
  return { ...level, ambient, layers, markers: [...level.markers, ...lights] };
}
