import { lerp } from './math.ts';

export function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

export function mixColors(from: string, to: string, share: number): string {
  const target = channelsOf(to);
  const mixed = channelsOf(from).map((value, index) => Math.round(lerp(value, target[index]!, share)));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}
