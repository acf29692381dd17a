import { saturate } from '../../base/math.ts';

/** How much of each pixel along one side of a picture is on a grid line. Lines are whole pixels, and fade out when crowded. */
export function gridLinesAlong(first: number, pixels: number, scale: number): Float32Array {
  const strength = saturate((scale - 4.5) / 5.5);
  const width = Math.max(1, Math.round(scale / 40));
  return Float32Array.from({ length: pixels }, (_, pixel) => {
    const lineStart = Math.round(Math.round((first + pixel) / scale) * scale) - (width >> 1);
    return first + pixel >= lineStart && first + pixel < lineStart + width ? strength : 0;
  });
}
