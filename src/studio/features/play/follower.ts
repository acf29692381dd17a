import { boundsOverlap, growBounds, uniteBounds, type Bounds } from '../../../core/base/bounds.ts';
import { clamp, lerp } from '../../../core/base/math.ts';
import type { Nearby } from '../../../core/editing/world/crossing.ts';
import type { Visit } from '../../../core/play/movement/visit.ts';
import { wholeLevel } from '../../../core/terrain/grid/chunks.ts';
import type { Camera } from '../../state/store.ts';

/** CSS pixels a cell, for a player of about one cell. */
const ZOOM = 32;
/** The camera looks ahead by this many seconds of movement, and takes about as long to catch up. */
const LOOK_AHEAD = 0.2;
/** Cells. In a side view there is more to see above the player than below. */
const HEADROOM = 2;
const STEP_EASING = 0.05;
/** Cells outside the view from which a level is got ready to be seen, and the most levels at once: each takes a worker. */
const SIGHT = { margin: 12, levels: 12 };
/** Cells. A player who comes up nearer than this has walked there, and the camera carries on. */
const STRIDE = 2;

/** Where the player is drawn and seen from. */
export interface Shot {
  camera: Camera;
  x: number;
  y: number;
  /** Where the player's eyes point, from -1 to 1. */
  gaze: [x: number, y: number];
  /** The built levels in or near the view, the player's own last. */
  levels: Nearby[];
}

/** All the levels that edges join to the player's, which is the first. */
function joinedLevels({ game, level: own }: Visit): Map<string, Nearby> {
  const levels = new Map(game.levels.map((level) => [level.id, level]));
  const joined = new Map([[own.id, { level: own, box: wholeLevel(own) }]]);
  for (const [id, { box }] of joined) {
    for (const { neighbourId, offset } of game.borders.get(id)!) {
      const [level, minX, minY] = [levels.get(neighbourId)!, box.minX + offset[0], box.minY + offset[1]];
      joined.getOrInsert(neighbourId, {
        level,
        box: { minX, minY, maxX: minX + level.width, maxY: minY + level.height },
      });
    }
  }
  return joined;
}

/** Follows the player through one visit, and smooths what would jolt. */
export class Follower {
  readonly visit: Visit;
  private readonly focus: { x: number; y: number };
  private readonly gaze: Shot['gaze'] = [1, 0];
  private readonly joined: Map<string, Nearby>;
  /** The camera keeps within them. They are the same from each joined level, so it does not jump at an edge. */
  private readonly limits: Bounds;
  private lastY: number;
  /** Cells that the picture of the player trails below them after a step up. */
  private sag = 0;
  /** It grows from nothing, so that what is in view is drawn first. */
  private margin = 0;

  constructor(visit: Visit, before?: Follower) {
    this.visit = visit;
    this.joined = joinedLevels(visit);
    this.limits = this.joined
      .values()
      .map(({ box }) => box)
      .reduce(uniteBounds);
    this.focus = { x: visit.motion.x, y: visit.motion.y };
    this.lastY = visit.motion.y;
    const left = before && this.joined.get(before.visit.level.id)?.box;
    if (!left) return;
    const { x, y } = before.visit.motion;
    if (Math.hypot(left.minX + x - visit.motion.x, left.minY + y - visit.motion.y) > STRIDE) return;
    this.focus = { x: left.minX + before.focus.x, y: left.minY + before.focus.y };
    this.gaze = before.gaze;
    this.sag = before.sag;
    this.margin = before.margin;
  }

  shoot(seconds: number, viewport: { width: number; height: number }): Shot {
    const { focus, gaze, limits } = this;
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
    const edge = (centre: number, pixels: number, min: number, max: number): number => {
      const spare = max - min - pixels / zoom;
      const at = spare > 0 ? clamp(centre - pixels / zoom / 2, min, min + spare) : min + spare / 2;
      return Math.round(at * zoom * devicePixelRatio) / (zoom * devicePixelRatio);
    };
    const minX = edge(focus.x, viewport.width, limits.minX, limits.maxX);
    const minY = edge(focus.y - (isSide ? HEADROOM : 0), viewport.height, limits.minY, limits.maxY);
    const seen = { minX, minY, maxX: minX + viewport.width / zoom, maxY: minY + viewport.height / zoom };
    this.margin = lerp(this.margin, SIGHT.margin, ease(1));
    const near = growBounds(seen, this.margin);
    const levels = this.joined
      .values()
      .filter((each) => each.level === level || boundsOverlap(each.box, near))
      .take(SIGHT.levels)
      .toArray()
      .reverse();
    return { camera: { x: minX, y: minY, zoom }, x, y: y + this.sag, gaze, levels };
  }
}
