import type { Scatter, ScatterPart, ScatterPlace } from './schema/dressing.ts';

function part(where: ScatterPlace, sprites: string, density: number, more?: Partial<ScatterPart>): ScatterPart {
  return { sprites: sprites.split(' '), where, density, clumping: 0, scale: [0.7, 1.15], ...more };
}

/** Stored projects name them, so none is ever renamed. */
export const BUILT_IN_SCATTERS: readonly Scatter[] = [{ name: 'rubble', parts: [part('walls', 'boulder', 0.15)] }];
