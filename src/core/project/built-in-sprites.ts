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
  /** From the side, it hangs by its top edge. The others stand on their bottom edge. */
  hangs?: boolean;
  inFront?: boolean;
  blocks?: boolean;
  light?: PropLight;
}

const FLAME = { color: '#ffb060', radius: 7 };

/** Each has a drawing of the same name in scene/dressing/art. Stored projects name them, so none is ever renamed. */
export const BUILT_IN_SPRITES: readonly Sprite[] = [
  { name: 'boulder', group: 'Rock', width: 1.5, height: 1.5, side: [1.5, 1.25], turns: true, blocks: true },
  { name: 'table', group: 'Furniture', width: 2, height: 1, blocks: true },
  { name: 'torch', group: 'Light', keywords: 'fire flame', width: 1, height: 1, light: FLAME },
];
