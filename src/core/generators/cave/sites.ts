import Flatbush from 'flatbush';
import { clamp } from '../../base/math.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Dice } from '../kit/dice.ts';
import { between, distance } from './plane.ts';

export type Rank = 'hall' | 'chamber' | 'grotto' | 'rock';

/** A round plot of the level. It holds one room, or stays rock so that the cave has an outline of its own. */
export interface Site {
  index: number;
  rank: Rank;
  centre: Point;
  radius: number;
  neighbours: Site[];
}

const RELATIVE_RADIUS: Record<Rank, number> = { hall: 1.75, chamber: 1.1, grotto: 0.68, rock: 0.95 };
/** The share of the level that the plots would cover if none overlapped. */
const COVER = 0.84;

function dealRanks(dice: Dice, rooms: number): Rank[] {
  const halls = Math.max(1, Math.round(rooms * dice.between(0.08, 0.2)));
  const grottos = Math.round((rooms - halls) * dice.between(0.25, 0.5));
  const rocks = Math.floor(rooms * dice.between(0.12, 0.4));
  const counts = { hall: halls, grotto: grottos, chamber: rooms - halls - grottos, rock: rocks };
  return Object.entries(counts)
    .flatMap(([rank, count]) => Array.from({ length: count }, () => ({ rank: rank as Rank, order: dice.roll() })))
    .sort((a, b) => a.order - b.order)
    .map(({ rank }) => rank);
}

function findNeighbours(sites: Site[], reach: number): void {
  const index = new Flatbush(sites.length);
  for (const {
    centre: [x, y],
    radius,
  } of sites)
    index.add(x - radius, y - radius, x + radius, y + radius);
  index.finish();
  for (const site of sites) {
    const [[x, y], around] = [site.centre, site.radius + reach];
    const found = index.search(x - around, y - around, x + around, y + around, (other) => other !== site.index);
    // Sorted, so that the cave does not depend on the order inside the library's tree.
    site.neighbours = found.sort((a, b) => a - b).map((other) => sites[other]!);
  }
}

function pushApart(sites: Site[], width: number, height: number): void {
  for (const site of sites) {
    for (const other of site.neighbours) {
      const apart = Math.max(distance(site.centre, other.centre), 1e-3);
      const overlap = site.radius + other.radius - apart;
      if (overlap <= 0) continue;
      const yields = other.radius / (site.radius + other.radius);
      site.centre = between(site.centre, other.centre, (-overlap * yields * 0.7) / apart);
    }
    const inset = site.rank === 'rock' ? site.radius * 0.5 : site.radius * 0.85 + 1.5;
    const within = (value: number, side: number): number =>
      clamp(value, Math.min(inset, side * 0.42), side - Math.min(inset, side * 0.42));
    site.centre = [within(site.centre[0], width), within(site.centre[1], height)];
  }
}

/** Packs plots of mixed sizes into the level. Each is near the one before it in the list. */
export function packSites(dice: Dice, width: number, height: number, rooms: number): Site[] {
  const ranks = dealRanks(dice, rooms);
  const sizes = ranks.map((rank) => RELATIVE_RADIUS[rank] * dice.between(0.88, 1.12));
  const total = sizes.reduce((sum, size) => sum + size * size, 0);
  const unit = Math.sqrt((COVER * width * height) / (Math.PI * total));
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  const lanes = Math.max(1, Math.round(Math.sqrt((ranks.length * short) / long)));

  // Start along a serpentine, each plot taking a length in step with its area.
  let covered = 0;
  const sites = sizes.map((size, index): Site => {
    const place = ((covered + (size * size) / 2) / total) * lanes;
    covered += size * size;
    const lane = Math.floor(place);
    const along = (lane % 2 === 0 ? place - lane : 1 - (place - lane)) * long;
    const across = ((lane + dice.between(0.05, 0.95)) / lanes) * short;
    const radius = Math.min(size * unit, short * 0.6);
    return {
      index,
      rank: ranks[index]!,
      centre: width >= height ? [along, across] : [across, along],
      radius,
      neighbours: [],
    };
  });
  for (let round = 0; round < 3; round++) {
    findNeighbours(sites, unit);
    for (let pass = 0; pass < 8; pass++) pushApart(sites, width, height);
  }
  findNeighbours(sites, unit * 2.2);
  return sites;
}
