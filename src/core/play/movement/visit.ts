import { boundsOverlap, growBounds, type Bounds } from '../../base/bounds.ts';
import { InputError } from '../../base/errors.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import type { Marker } from '../../project/schema/marker.ts';
import { playerOf } from '../../project/schema/player.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Size } from '../../terrain/grid/chunks.ts';
import { collisionOf, type Rock } from './collision.ts';
import { dropNear } from './drop.ts';
import type { Controls, Gait } from './gait.ts';
import type { Game } from './game.ts';
import { Mover } from './mover.ts';
import { bodyOf, boxAround, destinationOf, doorBox, touchBox } from './rules.ts';
import { Running } from './running.ts';
import { Walking } from './walking.ts';

const LONGEST_STEP_SECONDS = 1 / 120;
/** After a longer stall than this, the game slows down and does not leap ahead. */
const LONGEST_FRAME_SECONDS = 0.1;
/** Cells taken off each side of the player, so that it can enter a gap of exactly its own size. */
const SKIN = 0.01;
/** Cells from which a door can be tried. */
const ARMS_REACH = 0.15;

export type GameEvent =
  | { type: 'took' | 'opened'; marker: Marker }
  | { type: 'locked'; marker: Marker; key: Marker }
  /** With no level to go on to, the game is won. */
  | { type: 'left'; marker: Marker; next: Level | undefined };

/** A door, an exit, or something to pick up. */
export interface Fixture {
  marker: Marker;
  box: Bounds;
}

/** The player's time in one level of a game. */
export class Visit {
  readonly game: Game;
  readonly level: Level;
  readonly body: Size;
  readonly mover: Mover;
  readonly gait: Gait;
  readonly doors: Fixture[];
  private readonly fixtures: Fixture[];
  private readonly keys: Set<Marker>;
  private shutNearby: Fixture[] = [];
  private touching: Set<Fixture>;

  /** The player is dropped as near as there is room to `at`, or else the start, or else the middle of the level. */
  constructor(game: Game, level: Level, rock: Rock, at?: Point) {
    const { project } = game;
    this.game = game;
    this.level = level;
    this.body = bodyOf(project, level);
    this.keys = new Set(game.keys.values());
    this.fixtures = level.markers
      .filter((marker) => hasTrait(marker, 'barrier') || hasTrait(marker, 'exit') || this.isPickup(marker))
      .map((marker) => ({
        marker,
        box: hasTrait(marker, 'barrier') ? doorBox(project, marker) : touchBox(marker),
      }));
    this.doors = this.fixtures.filter(({ marker }) => hasTrait(marker, 'barrier'));

    // Only a start can lie in a shut door, which then opens. A player who carries on from `at` is kept out of them.
    if (at) this.shutNearby = this.doors.filter(({ marker }) => !game.opened.has(marker));

    const collision = collisionOf(rock);
    const fits = (x: number, y: number): boolean => {
      const box = growBounds(boxAround(x, y, this.body), -SKIN);
      return !collision.blocks(box) && !this.shutNearby.some((door) => boundsOverlap(door.box, box));
    };
    const start = level.markers.find((marker) => hasTrait(marker, 'start')) ?? {
      x: level.width / 2,
      y: level.height / 2,
    };
    const drop = dropNear(
      at ?? [start.x, start.y],
      this.body,
      rock.grid,
      (x, y) => fits(x, y) && collision.isOpen(x, y),
    );
    if (!drop) {
      const hidden = level.layers.find((layer) => layer.hidden && layer.shapes.length > 0);
      const advice = hidden ? `Show the layer “${hidden.name}”, or paint` : 'Paint';
      throw new InputError(`“${level.name}” has no room for the player. ${advice} a room to play in.`);
    }
    this.mover = new Mover(...drop, fits);
    const player = playerOf(project);
    this.gait =
      level.view === 'side' ? new Running(this.mover, player, project.style) : new Walking(this.mover, player);

    // An exit that the player arrives on works only once they have stepped off it.
    this.touching = new Set(this.near(this.fixtures, 0).filter(({ marker }) => hasTrait(marker, 'exit')));
    for (const { marker } of this.near(this.doors, -SKIN)) game.opened.add(marker);
  }

  /** Plays for a frame, and tells what happened. It stops short on leaving by an exit. */
  advance(controls: Controls, seconds: number): GameEvent[] {
    const frame = Math.min(seconds, LONGEST_FRAME_SECONDS);
    const steps = Math.ceil(frame / LONGEST_STEP_SECONDS);
    // Farther than the fastest player goes in the longest frame.
    const nearby = this.near(this.fixtures, 10);
    const events: GameEvent[] = [];
    for (let step = 0; step < steps && !events.some(({ type }) => type === 'left'); step++) {
      this.shutNearby = nearby.filter(({ marker }) => hasTrait(marker, 'barrier') && !this.game.opened.has(marker));
      this.gait.step(controls, frame / steps);
      const touching = new Set([...this.near(nearby, 0), ...this.near(this.shutNearby, ARMS_REACH)]);
      for (const fixture of touching) events.push(...this.touch(fixture.marker, !this.touching.has(fixture)));
      this.touching = touching;
    }
    return events;
  }

  private isPickup(marker: Marker): boolean {
    return hasTrait(marker, 'pickup') || this.keys.has(marker);
  }

  private near(fixtures: Fixture[], margin: number): Fixture[] {
    const area = growBounds(boxAround(this.mover.x, this.mover.y, this.body), margin);
    return fixtures.filter(({ box }) => boundsOverlap(box, area));
  }

  private *touch(marker: Marker, isNew: boolean): Generator<GameEvent> {
    const { held, opened, keys, levels, project } = this.game;
    if (this.isPickup(marker) && !held.has(marker)) {
      held.add(marker);
      yield { type: 'took', marker };
    }
    if (hasTrait(marker, 'exit') && isNew) {
      const destination = destinationOf(project, marker);
      yield { type: 'left', marker, next: levels.find(({ id }) => id === destination) };
    }
    if (!hasTrait(marker, 'barrier') || opened.has(marker)) return;
    const key = keys.get(marker);
    if (!key || held.has(key)) {
      opened.add(marker);
      yield { type: 'opened', marker };
    } else if (isNew) {
      yield { type: 'locked', marker, key };
    }
  }
}
