import type { Canvasser } from '../canvasser/canvasser.ts';
import { BLUE, GREEN, type Channel } from '../canvasser/source.ts';

export type Surface = 'floor' | 'ceiling';

/** A canvasser reads bitmaps, so each surface is given to it as a colour. */
export const CHANNELS: Record<Surface, Channel> = { floor: GREEN, ceiling: BLUE };

export function surfaceIn(channel: Channel): Surface {
  return channel === CHANNELS.floor ? 'floor' : 'ceiling';
}

/** A channel runs from 0 to 1 over these metres. They are powers of two, so round heights are held exactly. */
const LOWEST = -512;
const SPAN = 1024;

export function toChannel(metres: number): number {
  return (metres - LOWEST) / SPAN;
}

export function toMetres(value: number): number {
  return LOWEST + value * SPAN;
}

/** The painted floor's height, in metres, at a point in cells. */
export function floorAt({ canvasser }: { canvasser: Canvasser }, x: number, y: number): number {
  return toMetres(canvasser.get(CHANNELS.floor, Math.max(0, x), Math.max(0, y)));
}

export function ceilingAt({ canvasser }: { canvasser: Canvasser }, x: number, y: number): number {
  return toMetres(canvasser.get(CHANNELS.ceiling, Math.max(0, x), Math.max(0, y)));
}
