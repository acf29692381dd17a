import { lerp } from '../../base/math.ts';
import type { Point } from '../../project/schema/shape.ts';
import type { Dice } from '../kit/dice.ts';
import type { Passage } from './passages.ts';
import { bearing, distance, spread, step, TURN } from './plane.ts';
import { NARROWEST, type Quarry, type Station } from './quarry.ts';
import type { Room } from './rooms.ts';

/** Where an offshoot leaves the open cave. */
interface Root {
  owner: number;
  /** Well inside the open. */
  inner: Point;
  /** About on the wall. */
  door: Point;
}

interface Form {
  /** The least and most steps of about one bore. */
  steps: [number, number];
  /** Radians that a step may turn. */
  wander: number;
  /** In bores. */
  mouth: number;
  neck: number;
  end: number;
}

const FORMS = {
  alcove: { steps: [1, 1], wander: 0.4, mouth: 1.1, neck: 1, end: 1.6 },
  fissure: { steps: [2, 4], wander: 0.8, mouth: 1.8, neck: 0.85, end: 0 },
  pocket: { steps: [2, 6], wander: 0.75, mouth: 1.2, neck: 0.6, end: 2.2 },
} satisfies Record<string, Form>;

function roomRoot(dice: Dice, { site, owner, wallAt, character, axis }: Room): Root {
  const angle = character === 'rift' && dice.chance(0.6) ? axis + dice.pick([0, Math.PI]) : dice.between(0, TURN);
  return {
    owner,
    inner: step(site.centre, angle, wallAt(angle) * 0.4),
    door: step(site.centre, angle, wallAt(angle) * 0.92),
  };
}

function passageRoot(dice: Dice, { owner, stations }: Passage): Root {
  // The middle of a side is on the line however its corners are rounded.
  const index = dice.whole(1, stations.length - 3);
  const [a, b] = [stations[index]!, stations[index + 1]!];
  const heading = bearing(a.at, b.at);
  const inner = step(a.at, heading, distance(a.at, b.at) / 2);
  return { owner, inner, door: step(inner, heading + dice.sign() * dice.between(0.9, 2.2), (a.width + b.width) / 4) };
}

/** Walks out into untouched rock for as long as it lasts. */
function probe(dice: Dice, quarry: Quarry, root: Root, form: Form): Station[] | undefined {
  const { bore, winding } = quarry.geology;
  const wall = 1.1 + bore * 0.2;
  const widthOf = (bores: number): number => Math.max(NARROWEST, bores * bore);
  const end = widthOf(form.end * dice.between(0.8, 1.25));
  const fits = (at: Point, width: number, ...owners: number[]): boolean =>
    distance(at, quarry.inside(at, width / 2)) === 0 && quarry.isClear(at, width / 2 + wall, ...owners);

  const points = [root.door];
  let heading = bearing(root.inner, root.door);
  for (let left = dice.whole(...form.steps); left > 0; left--) {
    heading += dice.between(-1, 1) * form.wander * (0.5 + winding);
    const next = step(points.at(-1)!, heading, bore * dice.between(0.9, 1.3));
    if (!fits(next, widthOf(form.neck), ...(points.length === 1 ? [root.owner] : []))) break;
    points.push(next);
  }
  const spared = form.steps[1] === 1 ? [root.owner] : [];
  while (points.length > form.steps[0] && !fits(points.at(-1)!, end, ...spared)) points.pop();
  if (points.length <= form.steps[0]) return undefined;

  const stations = points.map((at, index) => {
    const taper =
      index === 0 ? form.mouth : lerp(form.neck * 1.4, form.neck * 0.7, index / points.length) * dice.between(0.8, 1.2);
    return { at: quarry.inside(at, widthOf(taper) / 2), width: index === points.length - 1 ? end : widthOf(taper) };
  });
  return [{ at: root.inner, width: widthOf(form.neck) }, ...stations];
}

function digPocket(dice: Dice, quarry: Quarry, owner: number, { at, width }: Station): void {
  const turn = dice.between(0, TURN);
  const points = spread(7, (share) =>
    quarry.inside(step(at, turn + (share * TURN * 6) / 7, Math.max(1.8, width * dice.between(0.42, 0.8))), 0),
  );
  quarry.digPolygon(owner, points, 0.9);
}

/** Alcoves, tapering fissures and hidden pockets: dead ends in the rock that the rooms and passages have left. */
export function digOffshoots(dice: Dice, quarry: Quarry, rooms: Room[], passages: Passage[], firstOwner: number): void {
  const { fracture } = quarry.geology;
  const weights = { alcove: 2.5, fissure: 0.5 + fracture * 2.5, pocket: dice.between(2, 5) };
  const natural = rooms.filter(({ character }) => character !== 'vault');
  const branches = [...passages];
  const wanted = rooms.length * dice.between(0.55, 1.05);
  let dug = 0;
  for (let attempt = 0; attempt < wanted * 16 && dug < wanted && quarry.hasRockToSpare; attempt++) {
    const own = dice.stream(attempt);
    const fromRoom = natural.length > 0 && (branches.length === 0 || own.chance(0.55));
    const root = fromRoom ? roomRoot(own, own.pick(natural)) : passageRoot(own, own.pick(branches));
    const kind = own.weighted(dug < wanted / 3 ? { ...weights, alcove: 0 } : weights);
    const stations = probe(own, quarry, root, FORMS[kind]);
    if (!stations) continue;
    const owner = firstOwner + dug++;
    if (kind === 'pocket') {
      const end = stations.pop()!;
      digPocket(own, quarry, owner, end);
      stations.push({ at: end.at, width: Math.max(NARROWEST, end.width * 0.5) });
    }
    quarry.digPath(owner, 'passage', stations, kind === 'fissure' ? lerp(1, 0.2, fracture) : 1);
    if (stations.length > 4) branches.push({ owner, stations });
  }
}
