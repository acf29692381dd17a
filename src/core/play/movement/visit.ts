import { boundsOverlap, growBounds, type Bounds } from '../../base/bounds.ts';
import { InputError } from '../../base/errors.ts';
import { lerp } from '../../base/math.ts';
import { actsAs, hasTrait } from '../../project/marker-traits.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Material } from '../../project/schema/material.ts';
import { playerOf } from '../../project/schema/player.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import { wholeLevel, type Size } from '../../terrain/grid/chunks.ts';
import { dropNear } from './drop.ts';
import { hullAt, restingAt, SKIN, STEP_SECONDS, type Controls, type Course, type Gait, type Motion } from './gait.ts';
import type { Game } from './game.ts';
import { holds, JoinedSurroundings } from './joined.ts';
import type { Layout } from './layout.ts';
import { bodyOf, boxAround, doorBox, isUsable, touchBox, type Powers } from './rules.ts';
import { sideGait } from './side-gait.ts';
import { Surroundings, type Environs } from './surroundings.ts';
import { topGait } from './walking.ts';

export const GAITS: Record<Level['view'], Gait> = { top: topGait, side: sideGait };
/** Cells by which the player may overlap a hazard. A simplified outline can stand a little proud of the floor beside it. */
export const GRAZE = { tiles: 0, smooth: 0.1 };
/** Cells from which a door can be tried. */
export const ARMS_REACH = 0.15;
/** After a longer stall than this, the game slows down and does not leap ahead. */
const LONGEST_FRAME_SECONDS = 0.1;

export type GameEvent =
  | { type: 'took'; marker: Marker }
  | { type: 'opened'; marker: Marker }
  | { type: 'locked'; marker: Marker; key: Marker }
  /** The player has come up against an obstacle. */
  | { type: 'barred'; material: Material }
  /** A hazard has sent the player back to the entrance. */
  | { type: 'hurt'; material: Material }
  /** With no level to go on to, the game is won. */
  | { type: 'left'; marker: Marker; next: Level | undefined; arrival: Arrival }
  /** The player has walked over the edge into a level that touches this one. */
  | { type: 'crossed'; next: Level; arrival: Arrival }
  /** A link has taken the player elsewhere in the level. */
  | { type: 'carried'; marker: Marker };

const INTERRUPTIONS = new Set<GameEvent['type']>(['left', 'crossed', 'carried', 'hurt']);

/** A door, an exit, a link, or something to pick up. */
export interface Fixture {
  marker: Marker;
  box: Bounds;
}

/** Each is moved to the nearest place that is safe and has room. */
export interface Arrival {
  /** Where the player enters, and is sent back to. Without it, the start, or else the middle of the level. */
  entrance?: Point;
  /** Where they carry on from, if not there. */
  at?: Point;
  /** How they come over a shared edge. It is the entrance, and is not moved. */
  motion?: Motion;
}

/** All of a visit that its steps change. */
export interface Moment {
  motion: Motion;
  touching: ReadonlySet<Fixture>;
}

interface Neighbour {
  level: Level;
  layout: Layout;
  bounds: Bounds;
}

/** The player's time in one level of a game. */
export class Visit {
  readonly game: Game;
  readonly level: Level;
  readonly body: Size;
  readonly motion: Motion;
  readonly entrance: Point;
  readonly doors: Fixture[];
  private readonly fixtures: Fixture[];
  private readonly keys: Set<Marker>;
  private readonly layout: Layout;
  private readonly neighbours: Neighbour[];
  private equipped: { powers: Powers; course: Course } | undefined;
  private shutNearby: Fixture[] = [];
  private touching: ReadonlySet<Fixture> = new Set<Fixture>();
  private obstacle: Material | undefined;
  /** Where the player was before the last step, and how many seconds that step went past the clock. */
  private before: Point;
  private ahead = 0;

  /** `neighbours` holds, by their ids, the layouts of the levels that touch this one. Any other edge is a wall. */
  constructor(game: Game, level: Level, layout: Layout, arrival: Arrival = {}, neighbours = new Map<string, Layout>()) {
    const { project } = game;
    const { entrance, at, motion } = arrival;
    this.game = game;
    this.level = level;
    this.layout = layout;
    this.body = bodyOf(project, level);
    this.keys = new Set(game.keys.values());
    this.fixtures = level.markers
      .filter((marker) => hasTrait(marker, 'barrier') || this.isWay(marker) || this.isPickup(marker))
      .map((marker) => ({
        marker,
        box: hasTrait(marker, 'barrier') ? doorBox(project, marker) : touchBox(marker),
      }));
    this.doors = this.fixtures.filter(({ marker }) => hasTrait(marker, 'barrier'));
    this.neighbours = game.borders.get(level.id)!.flatMap(({ neighbourId, offset: [minX, minY] }) => {
      const there = neighbours.get(neighbourId);
      if (!there) return [];
      const bounds = { minX, minY, maxX: minX + there.width, maxY: minY + there.height };
      return { level: game.levels.find(({ id }) => id === neighbourId)!, layout: there, bounds };
    });

    // Only a start can lie in a shut door, which then opens. A player who is put anywhere else is kept out of them.
    const shut = this.doors.filter(({ marker }) => !game.opened.has(marker));
    const start = level.markers.find((marker) => hasTrait(marker, 'start'));
    if (entrance) this.shutNearby = shut;
    this.entrance = motion
      ? [motion.x, motion.y]
      : this.placeNear(entrance ?? [start?.x ?? level.width / 2, start?.y ?? level.height / 2]);
    this.shutNearby = shut;
    this.before = at ? this.placeNear(at) : this.entrance;
    this.motion = restingAt(this.before);
    this.arrive(this.before);
    Object.assign(this.motion, motion);
  }

  /** It follows the player's powers. */
  get course(): Course {
    const { game, level, layout, body, neighbours } = this;
    const { powers } = game;
    if (this.equipped?.powers === powers) return this.equipped.course;
    const own = new Surroundings(layout, level.view, powers.abilities);
    const quarters = neighbours.map((each) => ({
      bounds: each.bounds,
      surroundings: new Surroundings(each.layout, each.level.view, powers.abilities),
    }));
    const surroundings =
      quarters.length > 0
        ? new JoinedSurroundings([{ bounds: wholeLevel(level), surroundings: own }, ...quarters])
        : own;
    const fits = (x: number, y: number): boolean => {
      const hull = hullAt(x, y, body);
      if (surroundings.blocks(hull) || this.shutNearby.some((door) => boundsOverlap(door.box, hull))) return false;
      const next = this.neighbourAt(x, y);
      return !next || this.mayEnter(next, x, y, surroundings);
    };
    const player = { ...playerOf(game.project), jump: powers.jump };
    this.equipped = { powers, course: { player, airJumps: powers.airJumps, body, surroundings, fits } };
    return this.equipped.course;
  }

  moment(): Moment {
    return { motion: { ...this.motion }, touching: this.touching };
  }

  resume({ motion, touching }: Moment): void {
    Object.assign(this.motion, motion);
    this.touching = touching;
  }

  /** Where to draw the player. Steps are fixed, so a frame falls between two of them. */
  get place(): Point {
    const share = 1 - this.ahead / STEP_SECONDS;
    return [lerp(this.before[0], this.motion.x, share), lerp(this.before[1], this.motion.y, share)];
  }

  /** Takes the steps that fall in a frame, and tells what happened. It stops short at an exit or a hazard. */
  advance(controls: Controls, seconds: number): GameEvent[] {
    // Farther than the fastest player goes in the longest frame.
    const nearby = this.near(this.fixtures, 10);
    const events: GameEvent[] = [];
    this.ahead -= Math.min(seconds, LONGEST_FRAME_SECONDS);
    // Rounding must not add a step to a frame that is a whole number of them.
    for (; this.ahead < -1e-9; this.ahead += STEP_SECONDS) {
      if (!events.some(({ type }) => INTERRUPTIONS.has(type))) events.push(...this.step(controls, nearby));
    }
    return events;
  }

  /** One step, among the fixtures that it could come to. The same controls from the same state always do the same. */
  step(controls: Controls, nearby = this.near(this.fixtures, 2)): GameEvent[] {
    const { motion, course } = this;
    this.before = [motion.x, motion.y];
    this.shutNearby = nearby.filter(({ marker }) => hasTrait(marker, 'barrier') && !this.game.opened.has(marker));
    GAITS[this.level.view](motion, controls, course);

    const hazard = this.hazardAt(motion.x, motion.y);
    if (hazard) {
      this.arrive(this.entrance);
      return [{ type: 'hurt', material: hazard }];
    }
    const next = this.neighbourAt(motion.x, motion.y);
    if (next) {
      const place: Point = [motion.x - next.bounds.minX, motion.y - next.bounds.minY];
      const kept = next.level.view === this.level.view ? { ...motion, x: place[0], y: place[1] } : restingAt(place);
      return [{ type: 'crossed', next: next.level, arrival: { motion: kept } }];
    }
    const events = nearby.length > 0 || this.touching.size > 0 ? this.meet(nearby) : [];
    const ahead = hullAt(motion.x + controls.x * ARMS_REACH, motion.y + controls.y * ARMS_REACH, this.body);
    const obstacle = course.surroundings.touching('obstacle', ahead);
    if (obstacle && obstacle !== this.obstacle) events.push({ type: 'barred', material: obstacle });
    this.obstacle = obstacle;
    return events;
  }

  private hazardAt(x: number, y: number): Material | undefined {
    const { surroundings } = this.course;
    return surroundings.touching('hazard', growBounds(hullAt(x, y, this.body), -GRAZE[surroundings.style]));
  }

  private placeNear(point: Point): Point {
    const { level, layout, course } = this;
    const isSafe = (x: number, y: number): boolean =>
      !this.neighbourAt(x, y) && course.fits(x, y) && course.surroundings.isOpen(x, y) && !this.hazardAt(x, y);
    const place = dropNear(point, this.body, layout, isSafe);
    if (place) return place;
    const hidden = level.layers.find((layer) => layer.hidden && layer.shapes.length > 0);
    const advice = hidden ? `Show the layer “${hidden.name}”, or paint` : 'Paint';
    const room = course.surroundings.offers('hazard') ? 'safe room' : 'room';
    throw new InputError(`“${level.name}” has no ${room} for the player. ${advice} a room to play in.`);
  }

  private arrive(place: Point): void {
    Object.assign(this.motion, restingAt(place));
    this.before = place;
    // An exit or a link that the player arrives on works only once they have stepped off it.
    this.touching = new Set(this.near(this.fixtures, 0).filter(({ marker }) => this.isWay(marker)));
    for (const { marker } of this.near(this.doors, -SKIN)) this.game.opened.add(marker);
  }

  private isPickup(marker: Marker): boolean {
    return hasTrait(marker, 'pickup') || this.keys.has(marker) || actsAs(this.game.project, marker, 'ability');
  }

  private isWay(marker: Marker): boolean {
    return hasTrait(marker, 'exit') || this.game.destinations.has(marker);
  }

  private near(fixtures: Fixture[], margin: number): Fixture[] {
    const area = growBounds(boxAround(this.motion.x, this.motion.y, this.body), margin);
    return fixtures.filter(({ box }) => boundsOverlap(box, area));
  }

  private neighbourAt(x: number, y: number): Neighbour | undefined {
    return this.neighbours.find(({ bounds }) => holds(bounds, x, y));
  }

  /** Over the edge the player may have another size, and there may be a locked door. */
  private mayEnter({ level, bounds }: Neighbour, x: number, y: number, surroundings: Environs): boolean {
    const { project, keys, held } = this.game;
    const body = bodyOf(project, level);
    const hull = hullAt(x - bounds.minX, y - bounds.minY, body);
    const isBarred = (door: Marker): boolean =>
      keys.has(door) && !held.has(keys.get(door)!) && boundsOverlap(doorBox(project, door), hull);
    return !surroundings.blocks(hullAt(x, y, body)) && !level.markers.some(isBarred);
  }

  private meet(nearby: Fixture[]): GameEvent[] {
    const before = this.touching;
    this.touching = new Set([...this.near(nearby, 0), ...this.near(this.shutNearby, ARMS_REACH)]);
    const events = [...this.touching].flatMap((fixture) => [...this.touch(fixture.marker, !before.has(fixture))]);
    const { project, abilities, destinations } = this.game;
    const marker = [...this.touching.difference(before)]
      .map((fixture) => fixture.marker)
      .find((each) => hasTrait(each, 'exit') || (this.isWay(each) && isUsable(project, each, abilities)));
    if (!marker) return events;
    const { level: next, marker: to } = destinations.get(marker) ?? {};
    const entrance: Point | undefined = to && [to.x, to.y];
    if (hasTrait(marker, 'exit') || next !== this.level)
      return [...events, { type: 'left', marker, next, arrival: { entrance } }];
    this.shutNearby = this.doors.filter((door) => !this.game.opened.has(door.marker));
    this.arrive(this.placeNear(entrance!));
    return [...events, { type: 'carried', marker }];
  }

  private *touch(marker: Marker, isNew: boolean): Generator<GameEvent> {
    const { held, opened, keys } = this.game;
    if (this.isPickup(marker) && !held.has(marker)) {
      this.game.take(marker);
      yield { type: 'took', marker };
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
