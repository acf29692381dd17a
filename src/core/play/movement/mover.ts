import { hypot } from '../../base/math.ts';
import type { Course, Motion } from './gait.ts';

/** Cells. The player is wider than the longest stride, so it cannot skip over a wall however thin. */
const STRIDE = 1 / 8;
/** Cells between the places tried when looking for a way past something. */
const GRAIN = 1 / 64;
const HALVINGS = 8;
/** Directions tried on each side when wriggling. They find the way out of a crack that narrows by one degree. */
const WRIGGLES = 128;

/** The last value on the way from one that is free to one that is not. */
function lastFree(free: number, blocked: number, isFree: (value: number) => boolean): number {
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (free + blocked) / 2;
    if (isFree(middle)) free = middle;
    else blocked = middle;
  }
  return free;
}

/** Moves the player, and only ever through places where they fit. */
export class Mover {
  readonly motion: Motion;
  private readonly fits: Course['fits'];

  constructor(motion: Motion, fits: Course['fits']) {
    this.motion = motion;
    this.fits = fits;
  }

  fitsAt(dx: number, dy: number): boolean {
    return this.fits(this.motion.x + dx, this.motion.y + dy);
  }

  /** Moves in a straight line until something is in the way. Gives the share of the way that it went. */
  sweep(dx: number, dy: number): number {
    const strides = Math.ceil(hypot(dx, dy) / STRIDE);
    const isFree = (share: number): boolean => this.fitsAt(dx * share, dy * share);
    let done = 0;
    while (done < strides && isFree((done + 1) / strides)) done++;
    const share = done === strides ? 1 : lastFree(done / strides, (done + 1) / strides, isFree);
    this.motion.x += dx * share;
    this.motion.y += dy * share;
    return share;
  }

  /** The least distance in a direction, up to `limit`, that would make room for a move of dx, dy. */
  clearance(dx: number, dy: number, [alongX, alongY]: readonly [number, number], limit: number): number | undefined {
    const isFree = (distance: number): boolean => this.fitsAt(dx + alongX * distance, dy + alongY * distance);
    if (isFree(0)) return 0;
    const tries = Math.ceil(limit / GRAIN);
    for (let count = 1; count <= tries; count++) {
      if (isFree((limit * count) / tries))
        return lastFree((limit * count) / tries, (limit * (count - 1)) / tries, isFree);
    }
    return undefined;
  }

  /** As `clearance`, to whichever side is nearer. It is negative against the direction. */
  sidestep(dx: number, dy: number, [alongX, alongY]: readonly [number, number], limit: number): number | undefined {
    const forward = this.clearance(dx, dy, [alongX, alongY], limit);
    const back = this.clearance(dx, dy, [-alongX, -alongY], forward ?? limit);
    return back === undefined ? forward : -back;
  }

  /** In a crack too tight for a sidestep, makes a short move along one axis, slanted as little as it takes. */
  wriggle(dx: number, dy: number, mostSlant: number): boolean {
    const [acrossX, acrossY] = [STRIDE * Math.sign(dy), STRIDE * Math.sign(dx)];
    if (this.fitsAt(acrossX, acrossY) || this.fitsAt(-acrossX, -acrossY)) return false;
    for (let count = 1; count <= 2 * WRIGGLES; count++) {
      const slant = (mostSlant * (count % 2 ? count + 1 : -count)) / (2 * WRIGGLES);
      const [x, y] = [dx + slant * dy, dy + slant * dx];
      if (this.fitsAt(x, y)) return this.sweep(x, y) === 1;
    }
    return false;
  }
}
