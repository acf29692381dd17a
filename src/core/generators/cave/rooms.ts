import { clamp, cos, hypot, lerp, sin } from '../../base/math.ts';
import { DEFAULT_HEADROOM, HEADROOM_RANGE } from '../../project/schema/heights.ts';
import type { Point, Shape } from '../../project/schema/shape.ts';
import type { Dice } from '../kit/dice.ts';
import { distance, spread, step, TURN } from './plane.ts';
import { RIM, type Quarry } from './quarry.ts';
import type { Rank, Site } from './sites.ts';

export type Character = 'cavern' | 'ring' | 'rift' | 'gallery' | 'vault';

export interface Room {
  site: Site;
  character: Character;
  /** Its mark on the quarry's map. */
  owner: number;
  shape: Shape;
  /** The direction of its length. */
  axis: number;
  /** Cells from the site's centre, which is always open, to the wall. */
  wallAt: Radial;
}

type Radial = (angle: number) => number;
type Carver = (dice: Dice, quarry: Quarry, plot: Plot) => Pick<Room, 'shape' | 'wallAt'>;

interface Plot {
  owner: number;
  centre: Point;
  radius: number;
  axis: number;
  /** How far the room may go before it breaks into a neighbour or the rim. */
  reach: Radial;
}

const LEAST_RADIUS = 1.7;

const CHARACTERS: Record<Exclude<Rank, 'rock'>, (fracture: number, built: number) => Record<Character, number>> = {
  hall: (fracture, built) => ({ cavern: 5, ring: 1.3, rift: fracture * 2, gallery: 0, vault: built * 0.5 }),
  chamber: (fracture, built) => ({
    cavern: 3,
    ring: 0.25,
    rift: fracture * 4,
    gallery: 3 - fracture * 2,
    vault: built,
  }),
  grotto: (fracture, built) => ({ cavern: 3, ring: 0, rift: fracture * 2, gallery: 1.5, vault: built * 0.4 }),
};

function reachOf({ width, height, geology }: Quarry, site: Site, merged: ReadonlySet<Site>): Radial {
  const [x, y] = site.centre;
  const wall = 0.7 + geology.bore * 0.3;
  const fences: [normalX: number, normalY: number, offset: number][] = [
    [-1, 0, x - RIM],
    [1, 0, width - x - RIM],
    [0, -1, y - RIM],
    [0, 1, height - y - RIM],
  ];
  for (const other of site.neighbours) {
    if (other.rank === 'rock' || merged.has(other)) continue;
    const apart = distance(site.centre, other.centre);
    const share = site.radius / (site.radius + other.radius);
    fences.push([(other.centre[0] - x) / apart, (other.centre[1] - y) / apart, apart * share - wall]);
  }
  return (angle) => {
    const [dx, dy] = [cos(angle), sin(angle)];
    let reach = Infinity;
    for (const [normalX, normalY, offset] of fences) {
      const closing = normalX * dx + normalY * dy;
      if (closing > 0) reach = Math.min(reach, offset / closing);
    }
    return Math.max(reach, LEAST_RADIUS);
  };
}

function ellipse(long: number, short: number, axis: number): Radial {
  return (angle) => (long * short) / hypot(short * cos(angle - axis), long * sin(angle - axis));
}

/** Round bays about a body, as water leaves them: they meet in points of rock. */
function scalloped(dice: Dice, { reach }: Plot, outline: Radial, bays: number, depth: number): Radial {
  const turn = dice.between(0, TURN);
  const circles = Array.from({ length: bays }, (_, index) => {
    const angle = turn + ((index + dice.between(-0.3, 0.3)) / bays) * TURN;
    const tip = Math.min(outline(angle) * dice.between(1 - depth * 0.7, 1 + depth * 0.6), reach(angle));
    const radius = tip * Math.min(0.5, dice.between(1.7, 2.8) / bays);
    return { x: cos(angle) * (tip - radius), y: sin(angle) * (tip - radius), radius };
  });
  return (angle) => {
    const [dx, dy] = [cos(angle), sin(angle)];
    let wall = Math.min(outline(angle), reach(angle)) * (1 - depth);
    for (const { x, y, radius } of circles) {
      const aside = x * dy - y * dx;
      if (Math.abs(aside) < radius) wall = Math.max(wall, x * dx + y * dy + Math.sqrt(radius * radius - aside * aside));
    }
    return wall;
  };
}

/** A polygon with every point in sight of the centre, so it is always one piece. */
function digStar(quarry: Quarry, plot: Plot, wall: Radial, corners: number, smoothing: number): ReturnType<Carver> {
  const angleOf = (index: number): number => plot.axis + (index / corners) * TURN;
  const radii = Array.from({ length: corners }, (_, index) =>
    clamp(wall(angleOf(index)), LEAST_RADIUS, plot.reach(angleOf(index))),
  );
  const points = radii.map((radius, index) => step(plot.centre, angleOf(index), radius));
  return {
    shape: quarry.digPolygon(plot.owner, points, smoothing),
    wallAt(angle) {
      const turns = (angle - plot.axis) / TURN;
      const place = (turns - Math.floor(turns)) * corners;
      const before = Math.floor(place);
      return 1 / lerp(1 / radii[before % corners]!, 1 / radii[(before + 1) % corners]!, place - before);
    },
  };
}

function cornersFor(radius: number): number {
  return Math.round(clamp(radius * 3.2, 12, 64));
}

const CARVERS: Record<Character, Carver> = {
  cavern(dice, quarry, plot) {
    const stretch = dice.between(1.05, 1.45);
    const outline = ellipse(plot.radius * 0.88 * stretch, (plot.radius * 0.88) / stretch, plot.axis);
    const bays = Math.round(clamp(plot.radius * dice.between(0.45, 0.7), 3, dice.whole(7, 12)));
    return digStar(
      quarry,
      plot,
      scalloped(dice, plot, outline, bays, dice.between(0.35, 0.5)),
      cornersFor(plot.radius),
      0.7,
    );
  },

  ring(dice, quarry, plot) {
    const outline = ellipse(plot.radius * 0.95, plot.radius * 0.8, plot.axis);
    return digStar(quarry, plot, scalloped(dice, plot, outline, dice.whole(7, 10), 0.22), cornersFor(plot.radius), 0.8);
  },

  rift(dice, quarry, plot) {
    const [long, short] = [plot.radius * 1.5, plot.radius * dice.between(0.55, 0.75)];
    const lozenge: Radial = (angle) =>
      1 / (Math.abs(cos(angle - plot.axis)) / long + Math.abs(sin(angle - plot.axis)) / short);
    const wall: Radial = (angle) => Math.min(lozenge(angle) * 1.15, plot.reach(angle)) * dice.between(0.72, 1.08);
    return digStar(quarry, plot, wall, 2 * Math.round(clamp(plot.radius, 5, 12)), 0.3);
  },

  gallery(dice, quarry, { owner, centre, radius, axis, reach }) {
    const girth = Math.max(
      2 * LEAST_RADIUS,
      Math.min(radius * dice.between(0.7, 0.9), reach(axis + TURN / 4) + reach(axis - TURN / 4)),
    );
    const [bend, snake] = [dice.between(0.6, 1.2) * dice.sign(), dice.chance(0.4)];
    const stations = spread(7, (share, index) => {
      const out = Math.abs(2 * share - 1);
      const angle = share < 0.5 ? axis + Math.PI + bend * out * (snake ? 1 : -1) : axis + bend * out;
      const width = Math.max(
        2.4,
        out === 0 ? girth : girth * (index % 2 === 0 ? dice.between(0.5, 0.8) : dice.between(0.95, 1.3)),
      );
      const length = Math.max(0, Math.min(radius * 1.45, reach(angle)) - width / 2) * out;
      return { at: quarry.inside(step(centre, angle, length), width / 2), width };
    });
    return { shape: quarry.digPath(owner, 'room', stations, 1), wallAt: ellipse(girth * 0.7, girth * 0.45, axis) };
  },

  vault(dice, quarry, { owner, centre, radius, reach }) {
    const corner = dice.pick([0.6, 0.7, TURN / 4 - 0.65]);
    const diagonal = Math.min(radius * 1.15, ...[corner, -corner, Math.PI + corner, Math.PI - corner].map(reach));
    const [across, down] = [cos(corner), sin(corner)].map((share) =>
      Math.max(2, Math.floor(diagonal * share)),
    ) as Point;
    return {
      shape: quarry.digVault(owner, Math.round(centre[0]) - across, Math.round(centre[1]) - down, 2 * across, 2 * down),
      wallAt: (angle) => Math.min(across / Math.abs(cos(angle)), down / Math.abs(sin(angle))) - 0.5,
    };
  },
};

/** `merged` are the neighbours that it may run into, and `fill` is its radius as a share of its plot's. */
export function digRoom(
  dice: Dice,
  quarry: Quarry,
  site: Site,
  merged: ReadonlySet<Site>,
  fill: number,
  isBuilt: boolean,
): Room {
  const { strike, fracture, built } = quarry.geology;
  const weights = CHARACTERS[site.rank as Exclude<Rank, 'rock'>](fracture, merged.size > 0 ? 0 : built);
  // A ring and a colonnade need space, and in a cramped plot they would only be a smaller cavern.
  const character = isBuilt
    ? 'vault'
    : dice.weighted({
        ...weights,
        ...(site.radius < 10 && { ring: 0 }),
        ...(site.radius < 7 && { vault: 0 }),
      });
  const reach = reachOf(quarry, site, merged);
  const span = (angle: number): number =>
    Math.min(reach(angle), site.radius * 1.4) + Math.min(reach(angle + Math.PI), site.radius * 1.4);
  const turns = [0, 1, 2].map(() => strike + dice.between(-1, 1) * lerp(1.5, 0.4, fracture));
  const axis = turns.reduce((best, angle) => (span(angle) > span(best) ? angle : best));
  const owner = site.index + 1;
  const plot = { owner, centre: site.centre, radius: site.radius * fill, axis, reach };
  const carved = CARVERS[character](dice, quarry, plot);
  const headroom = Math.min(Math.round(plot.radius * 0.8), HEADROOM_RANGE.max);
  if (headroom > DEFAULT_HEADROOM) carved.shape.headroom = headroom;
  return { site, character, owner, axis, ...carved };
}
