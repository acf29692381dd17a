import type { PropLight } from './schema/dressing.ts';

/** What a sprite is, apart from how it is drawn. */
export interface Sprite {
  name: string;
  /** Cells. */
  width: number;
  height: number;
  /** Its width and height from the side, if they differ. */
  side?: readonly [width: number, height: number];
  /** Its shelf in the library. */
  group?: string;
  /** More words to find it by, between spaces. */
  keywords?: string;
  /** From the top, a scatter may turn it any way. Otherwise it stays upright, or turns its top edge to a wall. */
  turns?: boolean;
  /** It is drawn standing up even from the top, so a scatter does not turn it to a wall. */
  upright?: boolean;
  /** From the side, a scatter sets it square to a slope, if it is low. */
  leans?: boolean;
  /** From the side, it hangs by its top edge. The others stand on their bottom edge. */
  hangs?: boolean;
  inFront?: boolean;
  blocks?: boolean;
  light?: PropLight;
}

type Size = readonly [width: number, height: number];
type Row = [name: string, top: Size, side: Size, keywords: string, traits?: Partial<Sprite>];

function shelf(group: string, common: Partial<Sprite>, rows: Row[]): Sprite[] {
  return rows.map(([name, [width, height], side, keywords, traits]) => ({
    name,
    group,
    width,
    height,
    side,
    keywords,
    ...common,
    ...traits,
  }));
}

const SMALL: Size = [1, 1];
const MEDIUM: Size = [1.5, 1.5];
const LARGE: Size = [2, 2];
const TALL: Size = [1, 2];
const WIDE: Size = [2, 1];
const LOW: Size = [1.5, 1];

const blocks = true;
const hangs = true;
const NATURAL = { turns: true, leans: true };
const UPRIGHT = { turns: false, upright: true };
const flame = (radius: number): PropLight => ({ color: '#ffb060', radius });
const cyan = (radius: number): PropLight => ({ color: '#70d8ff', radius });
const green = (radius: number): PropLight => ({ color: '#60f0d0', radius });
const violet = (radius: number): PropLight => ({ color: '#c090ff', radius });

/** Each has a drawing of the same name in scene/dressing/art. Stored projects name them, so none is ever renamed. */
export const BUILT_IN_SPRITES: readonly Sprite[] = [
  ...shelf('Rock', NATURAL, [
    ['boulder', MEDIUM, [1.5, 1.25], 'rock stone', { blocks }],
    ['cracked boulder', MEDIUM, [1.5, 1.25], 'rock stone split', { blocks }],
    ['mossy boulder', MEDIUM, [1.5, 1.25], 'rock stone green', { blocks }],
    ['round boulder', MEDIUM, LOW, 'rock stone smooth', { blocks }],
    ['slab', [2, 1.25], WIDE, 'rock stone boulder flat', { blocks }],
    ['ore', MEDIUM, [1.5, 1.25], 'rock gold vein mine', { blocks }],
    ['rock', SMALL, [1, 0.75], 'stone'],
    ['rocks', MEDIUM, [1.5, 0.75], 'stones heap'],
    ['rubble', LARGE, [2, 0.75], 'stones debris scree'],
    ['pebbles', SMALL, [1, 0.5], 'stones'],
    ['gravel', SMALL, [1, 0.5], 'stones grit'],
    ['stalagmite', SMALL, TALL, 'dripstone spike', { blocks, leans: false }],
    ['stalagmites', MEDIUM, [1.5, 2], 'dripstone spikes', { blocks, leans: false }],
    ['short stalagmites', SMALL, SMALL, 'dripstone spikes', { leans: false }],
    ['stalactite', SMALL, TALL, 'dripstone ceiling', { hangs }],
    ['stalactites', MEDIUM, [1.5, 2], 'dripstone ceiling', { hangs }],
    ['icicles', MEDIUM, MEDIUM, 'ice frozen ceiling', { hangs }],
  ]),
  ...shelf('Crystals', { ...NATURAL, ...UPRIGHT }, [
    ['crystal', SMALL, [1.25, 1.5], 'gem blue glow', { light: cyan(4) }],
    ['crystals', MEDIUM, MEDIUM, 'gem amethyst purple glow', { light: violet(5) }],
    ['blue crystals', MEDIUM, MEDIUM, 'gem ice glow', { light: cyan(5) }],
    ['small crystals', [0.75, 0.75], [0.75, 0.75], 'gem shards blue glow', { light: cyan(3) }],
  ]),
  ...shelf('Plants', NATURAL, [
    ['mushroom', SMALL, SMALL, 'fungus toadstool red'],
    ['mushrooms', MEDIUM, LOW, 'fungus toadstools red'],
    ['brown mushrooms', SMALL, [1, 0.75], 'fungus'],
    ['glowing mushroom', SMALL, SMALL, 'fungus green', { light: green(3) }],
    ['glowing mushrooms', MEDIUM, [1.5, 1.25], 'fungus green', { light: green(4) }],
    ['giant mushroom', [2.5, 2.5], [2.5, 3], 'fungus purple tree glow', { light: violet(6) }],
    ['fern', MEDIUM, LOW, 'leaves bracken'],
    ['small fern', SMALL, [1, 0.75], 'leaves bracken'],
    ['grass', SMALL, [1, 0.75], 'tuft weeds', UPRIGHT],
    ['dry grass', SMALL, [1, 0.75], 'tuft straw', UPRIGHT],
    ['reeds', SMALL, [1, 1.5], 'rushes cattails shore', UPRIGHT],
    ['shrub', MEDIUM, LOW, 'bush moss'],
    ['roots', MEDIUM, LARGE, 'tree ceiling', { hangs, turns: false }],
    ['vines', MEDIUM, [1.5, 2], 'ivy creeper ceiling', { hangs, turns: false }],
  ]),
  ...shelf('Remains', NATURAL, [
    ['bone', SMALL, [1, 0.5], 'dead'],
    ['bones', MEDIUM, [1.5, 0.75], 'dead'],
    ['skull', [0.75, 0.75], [0.75, 0.75], 'bones dead head'],
    ['skulls', MEDIUM, LOW, 'bones dead heap'],
    ['ribcage', [1.25, 1.5], [1.25, 0.75], 'bones dead ribs'],
    ['skeleton', [1.5, 2.5], [2.5, 0.75], 'bones dead corpse'],
    ['web', LARGE, [2, 1.5], 'spider cobweb', { hangs }],
    ['eggs', SMALL, [1, 0.75], 'spider nest'],
  ]),
  ...shelf('Stores', { blocks }, [
    ['barrel', SMALL, SMALL, 'cask keg', { turns: true }],
    ['barrels', LARGE, LARGE, 'casks kegs'],
    ['crate', SMALL, SMALL, 'box'],
    ['crates', LARGE, LARGE, 'boxes'],
    ['sack', SMALL, SMALL, 'bag grain', { ...UPRIGHT, blocks: false }],
    ['pot', SMALL, SMALL, 'urn vase jar', { turns: true, blocks: false }],
    ['chest', LOW, LOW, 'treasure loot trunk'],
    ['treasure', [1.5, 1.25], [1.5, 0.75], 'gold coins hoard loot', { turns: true, blocks: false }],
    ['cart', [1.5, 2.5], [2.5, 1.5], 'wagon barrow'],
    ['mine cart', LOW, [1.5, 1.25], 'wagon ore'],
  ]),
  ...shelf('Furniture', { blocks }, [
    ['table', WIDE, WIDE, 'desk'],
    ['round table', MEDIUM, LOW, 'tavern'],
    ['chair', SMALL, SMALL, 'seat', { blocks: false }],
    ['stool', [0.75, 0.75], [0.75, 0.5], 'seat', { blocks: false }],
    ['bench', [2, 0.75], [2, 0.5], 'seat pew', { blocks: false }],
    ['bed', [1.25, 2], WIDE, 'cot bunk'],
    ['bookshelf', WIDE, LARGE, 'shelves books library'],
    ['rug', [3, 2], [3, 0.25], 'carpet mat', { blocks: false }],
    ['banner', SMALL, TALL, 'flag tapestry', { hangs, blocks: false }],
    ['throne', MEDIUM, [1.5, 2], 'seat chair king'],
    ['anvil', LOW, LOW, 'forge smith'],
    ['cauldron', [1.25, 1.25], [1.25, 1], 'pot witch brew'],
  ]),
  ...shelf('Monuments', { blocks }, [
    ['pillar', MEDIUM, [1, 3], 'column'],
    ['broken column', MEDIUM, MEDIUM, 'pillar ruin'],
    ['statue', MEDIUM, [1.5, 2.5], 'knight guardian'],
    ['altar', [2, 1.5], [2, 1.25], 'shrine temple'],
    ['obelisk', MEDIUM, [1, 2.5], 'monolith runes'],
    ['coffin', TALL, [2, 0.75], 'casket crypt'],
    ['sarcophagus', [1.5, 2.5], [2.5, 1.25], 'coffin tomb crypt'],
    ['grave', TALL, SMALL, 'tombstone headstone', { blocks: false }],
    ['well', LARGE, LARGE, 'water'],
  ]),
  ...shelf('Light', {}, [
    ['candles', SMALL, SMALL, 'fire flame wax', { ...UPRIGHT, light: flame(3) }],
    ['torch', SMALL, [1, 1.5], 'fire flame sconce', { light: flame(7) }],
    ['brazier', MEDIUM, [1, 1.5], 'fire flame bowl', { blocks, light: flame(7) }],
    ['campfire', MEDIUM, MEDIUM, 'fire flame hearth', { turns: true, light: flame(7) }],
    ['lantern', SMALL, SMALL, 'lamp', { light: flame(5) }],
  ]),
  ...shelf('Markers', {}, [
    ['door', TALL, TALL, 'gate'],
    ['locked door', TALL, TALL, 'gate padlock'],
    ['key', SMALL, SMALL, 'unlock'],
    ['start', SMALL, SMALL, 'flag spawn'],
    ['exit', SMALL, SMALL, 'stairs arch'],
    ['item', SMALL, SMALL, 'gem pickup'],
    ['enemy', SMALL, SMALL, 'monster'],
    ['ability', SMALL, SMALL, 'star power'],
  ]),
];
