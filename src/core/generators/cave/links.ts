import type { Dice } from '../kit/dice.ts';
import { between, distance } from './plane.ts';
import type { Site } from './sites.ts';

export interface Link {
  from: Site;
  to: Site;
}

export interface Network {
  /** Joins every room, by one way only. */
  tree: Link[];
  /** Links that would each close a loop, the best short cut first. */
  spare: Link[];
  /** Two rooms far apart. */
  ends: [Site, Site];
}

/** Whether the way between two rooms belongs to a third. */
function isBlocked({ from, to }: Link): boolean {
  const middle = between(from.centre, to.centre, from.radius / (from.radius + to.radius));
  const half = distance(from.centre, to.centre) / 2;
  return from.neighbours.some(
    (other) =>
      other !== to &&
      other.rank !== 'rock' &&
      distance(other.centre, middle) < Math.max(half * 0.95, other.radius * 1.1),
  );
}

interface Visit {
  parent?: Site;
  depth: number;
}

/** Every room, in order of its steps from `root`. */
function walk(tree: Link[], root: Site): Map<Site, Visit> {
  const ways = Map.groupBy([...tree, ...tree.map(({ from, to }) => ({ from: to, to: from }))], ({ from }) => from);
  const visits = new Map<Site, Visit>([[root, { depth: 0 }]]);
  for (const [site, { depth }] of visits) {
    for (const { to } of ways.get(site) ?? []) if (!visits.has(to)) visits.set(to, { parent: site, depth: depth + 1 });
  }
  return visits;
}

function stepsApart(visits: Map<Site, Visit>, { from, to }: Link): number {
  let steps = 0;
  for (let [a, b] = [from, to]; a !== b; steps++) {
    if (visits.get(a)!.depth > visits.get(b)!.depth) a = visits.get(a)!.parent!;
    else b = visits.get(b)!.parent!;
  }
  return steps;
}

/** Far both on foot and in a straight line, so that no short cut brings it near. */
function farthestFrom(tree: Link[], root: Site): Site {
  const remoteness = ([site, { depth }]: [Site, Visit]): number =>
    Math.sqrt(depth) * distance(site.centre, root.centre);
  return [...walk(tree, root)].reduce((best, visit) => (remoteness(visit) > remoteness(best) ? visit : best))[0];
}

export function linkRooms(dice: Dice, rooms: Site[]): Network {
  const near = rooms.flatMap((from) =>
    from.neighbours.filter((to) => to.index > from.index && to.rank !== 'rock').map((to) => ({ from, to })),
  );
  // The rooms in their own order are a chain, which joins whatever the near links leave apart.
  const chain = rooms.slice(1).map((to, index) => ({ from: rooms[index]!, to }));
  const rated = [...near, ...chain].map((link, index) => {
    const clear = index < near.length && !isBlocked(link);
    // Halls become hubs, since the cost is the length for the size.
    const cost =
      (distance(link.from.centre, link.to.centre) / (link.from.radius + link.to.radius)) * dice.between(1, 2.2);
    return { link, clear, cost: clear ? cost : cost + 100 };
  });

  const leaders = new Map<Site, Site>();
  const leaderOf = (site: Site): Site => {
    let leader = site;
    while (leaders.has(leader)) leader = leaders.get(leader)!;
    if (leader !== site) leaders.set(site, leader);
    return leader;
  };
  const tree: Link[] = [];
  const spare: Link[] = [];
  for (const { link, clear } of rated.sort((a, b) => a.cost - b.cost)) {
    const [a, b] = [leaderOf(link.from), leaderOf(link.to)];
    if (a !== b) {
      leaders.set(a, b);
      tree.push(link);
    } else if (clear) spare.push(link);
  }

  const start = farthestFrom(tree, farthestFrom(tree, rooms[0]!));
  const visits = walk(tree, start);
  const worth = new Map(spare.map((link) => [link, Math.min(stepsApart(visits, link), 6) * dice.between(1, 2)]));
  return { tree, spare: spare.sort((a, b) => worth.get(b)! - worth.get(a)!), ends: [start, farthestFrom(tree, start)] };
}

/** Up to `count` links, evenly along the tree's way from the start to the exit, and in that order. */
export function chooseGates(
  tree: Link[],
  [start, exit]: [Site, Site],
  count: number,
  may: (link: Link) => boolean,
): Link[] {
  const visits = walk(tree, start);
  const inner = new Map(tree.map((link) => [visits.get(link.to)!.parent === link.from ? link.to : link.from, link]));
  const way: Link[] = [];
  for (let site = exit; site !== start; site = visits.get(site)!.parent!) way.push(inner.get(site)!);
  const fit = way.filter(may).toReversed();
  if (fit.length <= count) return fit;
  return Array.from({ length: count }, (_, index) => fit[Math.floor(((index + 1) * fit.length) / (count + 1))]!);
}

/** The spare links that get round none of the gates. */
export function loopsWithin(tree: Link[], spare: Link[], gates: Link[]): Link[] {
  const sides = gates.map((gate) =>
    walk(
      tree.filter((link) => link !== gate),
      gate.from,
    ),
  );
  return spare.filter(({ from, to }) => sides.every((side) => side.has(from) === side.has(to)));
}
