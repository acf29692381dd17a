import { BUILT_IN_SPRITES, type Sprite } from '../../../project/built-in-sprites.ts';
import { spriteSize } from '../../../project/props.ts';
import { line, only, placed, UNITS_A_CELL, type Drawing, type Figure } from '../../vectors/figures.ts';
import { FURNITURE } from './furniture.ts';
import { LIGHTS } from './lights.ts';
import { MARKERS } from './markers.ts';
import { MONUMENTS } from './monuments.ts';
import { closed, figuresOf } from './outlines.ts';
import { PLANTS } from './plants.ts';
import { REMAINS } from './remains.ts';
import { ROCKS } from './rocks.ts';
import { STORES } from './stores.ts';
import { SHADOW } from './surfaces.ts';

const SKETCHES = { ...ROCKS, ...PLANTS, ...REMAINS, ...STORES, ...FURNITURE, ...MONUMENTS, ...LIGHTS };
/** Leaves room for the edge under a prop's foot. */
const LIFT = 0.4;

/** It lies nearly evenly all round, so that it stays right when the prop is turned or flipped. */
function contactShadow(figures: Figure[]): Figure[] {
  const edges = figures.flatMap(({ kind, outlines }) =>
    kind === 'body' ? outlines.map(closed) : kind === 'rod' ? outlines : [],
  );
  const rings = [3.6, 2.8, 2].map((width) => only(['stone'], { ...line(SHADOW, width, ...edges), opacity: 0.11 }));
  return placed(rings, 0.2, 0.4);
}

function drawingOf(sprite: Sprite): Drawing {
  const sketch = SKETCHES[sprite.name];
  if (!sketch) return { top: figuresOf(MARKERS[sprite.name]!) };
  const top = figuresOf(sketch.top);
  const reach = (spriteSize(sprite, 'side')[1] * UNITS_A_CELL) / 2;
  return {
    top: sketch.isFlat ? top : [...contactShadow(top), ...top],
    side: placed(figuresOf(sketch.side), 0, sprite.hangs ? -reach : reach - LIFT),
  };
}

/** By the names in project/built-in-sprites.ts. */
export const DRAWINGS: Readonly<Record<string, Drawing>> = Object.fromEntries(
  BUILT_IN_SPRITES.map((sprite) => [sprite.name, drawingOf(sprite)]),
);
