// The engines' own Math.sin and its kin differ in the last bit, which can flip a tile. These are pure JavaScript.
import atan2 from '@stdlib/math-base-special-atan2';
import cos from '@stdlib/math-base-special-cos';
import pow from '@stdlib/math-base-special-pow';
import sin from '@stdlib/math-base-special-sin';

export { atan2, cos, pow, sin };

export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Cosine and sine of an angle in degrees, exact at quarter turns so that upright shapes stay upright. */
export function direction(degrees: number): [cos: number, sin: number] {
  const radians = ((degrees % 360) * Math.PI) / 180;
  if (degrees % 90 === 0) return [Math.round(cos(radians)) + 0, Math.round(sin(radians)) + 0];
  return [cos(radians), sin(radians)];
}

export function ease(value: number): number {
  const share = saturate(value);
  return share * share * (3 - 2 * share);
}

export function saturate(value: number): number {
  return Math.min(1, Math.max(0, value));
}
