import { clamp, lerp } from '../../../core/base/math.ts';
import type { Visit } from '../../../core/play/movement/visit.ts';
import type { Camera } from '../../state/store.ts';

/** CSS pixels a cell, for a player of about one cell. */
const ZOOM = 32;
/** The camera looks ahead by this many seconds of movement, and takes about as long to catch up. */
const LOOK_AHEAD = 0.2;
/** Cells. In a side view there is more to see above the player than below. */
const HEADROOM = 2;
const STEP_EASING = 0.05;

/** Where the player is drawn and seen from. */
export interface Shot {
  camera: Camera;
  x: number;
  y: number;
  /** Where the player's eyes point, from -1 to 1. */
  gaze: [x: number, y: number];
}

/** Follows the player through one visit, and smooths what would jolt. */
export class Follower {
  readonly visit: Visit;
  private readonly focus: { x: number; y: number };
  private readonly gaze: Shot['gaze'] = [1, 0];
  private lastY: number;
  /** Cells that the picture of the player trails below them after a step up. */
  private sag = 0;

  constructor(visit: Visit) {
    this.visit = visit;
    this.focus = { x: visit.motion.x, y: visit.motion.y };
    this.lastY = visit.motion.y;
  }

  shoot(seconds: number, viewport: { width: number; height: number }): Shot {
    const { focus, gaze } = this;
    const { motion, level, body } = this.visit;
    const [x, y] = this.visit.place;
    const ease = (over: number): number => 1 - Math.exp(-seconds / over);
    const isSide = level.view === 'side';
    const velocity = { x: motion.velocityX, y: isSide && motion.stance === 'airborne' ? 0 : motion.velocityY };

    const rise = this.lastY - y;
    this.lastY = y;
    if (isSide && motion.stance === 'standing' && rise > 0.3) this.sag = Math.min(1, this.sag + rise);
    this.sag *= 1 - ease(STEP_EASING);

    const speed = Math.hypot(velocity.x, velocity.y);
    if (speed > 0)
      [gaze[0], gaze[1]] = [
        lerp(gaze[0], velocity.x / speed, ease(0.05)),
        lerp(gaze[1], velocity.y / speed, ease(0.05)),
      ];
    focus.x = lerp(focus.x, x + velocity.x * LOOK_AHEAD * 1.5, ease(LOOK_AHEAD));
    focus.y = lerp(focus.y, y + velocity.y * LOOK_AHEAD * 1.5, ease(LOOK_AHEAD));

    const zoom = Math.round(ZOOM / Math.max(1, Math.max(body.width, body.height) / 2));
    const edge = (centre: number, pixels: number, cells: number): number => {
      const spare = cells - pixels / zoom;
      const at = spare > 0 ? clamp(centre - pixels / zoom / 2, 0, spare) : spare / 2;
      return Math.round(at * zoom * devicePixelRatio) / (zoom * devicePixelRatio);
    };
    return {
      camera: {
        x: edge(focus.x, viewport.width, level.width),
        y: edge(focus.y - (isSide ? HEADROOM : 0), viewport.height, level.height),
        zoom,
      },
      x,
      y: y + this.sag,
      gaze,
    };
  }
}
