import { boundsOfPoints, growBounds, type Bounds } from '../../base/bounds.ts';
import { clamp, hypot, lerp } from '../../base/math.ts';
import type { PathShape, Point, Shape } from '../../project/schema/shape.ts';
import { shapeVertices } from '../shapes/geometry.ts';

/** Cells between the stations at which a ramp's height is set. Only an absurdly long one spreads them farther. */
const STATION_SPACING = 0.5;
const MOST_STATIONS = 1 << 15;
const STATIONS_A_PIECE = 32;
/** Rise over run. A ramp reaches into the rooms at its ends rather than be steeper. */
const STEEPEST = 0.5;

/** A flat stretch, from and to a distance along the centre line. */
interface Landing {
  from: number;
  to: number;
  floor: number;
}

export function isRamp(shape: Shape): shape is PathShape {
  return shape.kind === 'path' && shape.role === 'passage';
}

function stationsOf(shape: PathShape): { stations: Point[]; length: number } {
  const vertices = shapeVertices(shape);
  let length = 0;
  const along = vertices.map(([x, y], index) => {
    const [lastX, lastY] = vertices[Math.max(0, index - 1)]!;
    return (length += hypot(x - lastX, y - lastY));
  });
  const steps = clamp(Math.ceil(length / STATION_SPACING), 1, MOST_STATIONS);
  let side = 0;
  const stations = Array.from({ length: steps + 1 }, (_, step): Point => {
    const distance = (length * step) / steps;
    while (side < vertices.length - 2 && along[side + 1]! < distance) side++;
    const [from, to = from] = [vertices[side]!, vertices[side + 1]];
    const share = (distance - along[side]!) / (along[side + 1]! - along[side]!) || 0;
    return [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
  });
  return { stations, length };
}

/** The stretches that lie in rooms, and the two ends. */
function landingsOf(shape: PathShape, roomFloors: (number | undefined)[], length: number): Landing[] {
  const step = length / (roomFloors.length - 1);
  const runs: Landing[] = [];
  roomFloors.forEach((floor, station) => {
    if (floor === undefined) return;
    if (floor === roomFloors[station - 1]) runs.at(-1)!.to = station * step;
    else runs.push({ from: station * step, to: station * step, floor });
  });
  const first = shape.floor ?? runs[0]?.floor ?? shape.endFloor ?? 0;
  const last = shape.endFloor ?? runs.at(-1)?.floor ?? first;
  const [startsInRoom, endsInRoom] = [roomFloors[0] !== undefined, roomFloors.at(-1) !== undefined];
  // Inside one room from end to end, all of it ramps.
  const staysInRoom = startsInRoom && endsInRoom && runs.length === 1;
  const start = startsInRoom ? runs.shift()!.to : 0;
  const end = endsInRoom && !staysInRoom ? runs.pop()!.from : length;
  return [{ from: 0, to: staysInRoom ? 0 : start, floor: first }, ...runs, { from: end, to: length, floor: last }];
}

/** The corners of the floor's profile, as distances and heights. Each slope keeps `margin` clear of its landings if it can. */
function profileOf(landings: Landing[], length: number, margin: number): Point[] {
  const tip = Math.min(margin, length / 4);
  const middle = ({ from, to }: Landing): number => clamp((from + to) / 2, tip, length - tip);
  return landings.slice(1).flatMap((next, index): Point[] => {
    const last = landings[index]!;
    const earliest = index === 0 ? tip : middle(last);
    const latest = index === landings.length - 2 ? length - tip : middle(next);
    const wanted = Math.max(next.from - last.to - 2 * margin, Math.abs(next.floor - last.floor) / STEEPEST);
    const run = Math.min(wanted, latest - earliest);
    const foot = clamp((last.to + next.from - run) / 2, earliest, latest - run);
    return [
      [foot, last.floor],
      [foot + run, next.floor],
    ];
  });
}

/** A passage's floor: flat in each room that it passes through, and sloping evenly between them and its ends. */
export class Ramp {
  readonly floors: Float64Array;
  readonly isFlat: boolean;
  private readonly stations: Point[];
  private readonly radius: number;
  /** Cells along the centre line over which heights are averaged, so that the inside of a bend has no step. */
  private readonly blur: number;

  constructor(shape: PathShape, roomFloorAt: (x: number, y: number) => number | undefined) {
    const { stations, length } = stationsOf(shape);
    this.stations = stations;
    this.radius = shape.width / 2;
    this.blur = Math.max(1.25, this.radius);
    const roomFloors = stations.map(([x, y]) => roomFloorAt(x, y));
    const profile = profileOf(landingsOf(shape, roomFloors, length), length, this.blur);
    let corner = 0;
    this.floors = Float64Array.from(stations, (_, station) => {
      const distance = (length * station) / (stations.length - 1);
      while (corner < profile.length - 2 && profile[corner + 1]![0] < distance) corner++;
      const [[from, low], [to, high]] = [profile[corner]!, profile[corner + 1]!];
      return distance >= to ? high : distance <= from ? low : lerp(low, high, (distance - from) / (to - from));
    });
    this.isFlat = this.floors.every((floor) => floor === this.floors[0]);
  }

  /** Whether it slopes, and has an end at this floor in a place that `holds`. */
  slopesTo(floor: number, holds: (x: number, y: number) => boolean): boolean {
    return !this.isFlat && [0, -1].some((end) => this.floors.at(end) === floor && holds(...this.stations.at(end)!));
  }

  /** Boxes that together hold the passage, and much less than one box would. */
  pieces(): Bounds[] {
    return Array.from({ length: Math.ceil(this.stations.length / STATIONS_A_PIECE) }, (_, piece) => {
      const stations = this.stations.slice(piece * STATIONS_A_PIECE, (piece + 1) * STATIONS_A_PIECE + 1);
      return growBounds(boundsOfPoints(stations), this.radius);
    });
  }

  /** The stations that have a say in the floor anywhere within `reach` of a point. */
  stationsNear(x: number, y: number, reach: number, among: Iterable<number> = this.stations.keys()): number[] {
    const all = [...among];
    const distances = all.map((station) => hypot(this.stations[station]![0] - x, this.stations[station]![1] - y));
    const least = distances.reduce((a, b) => Math.min(a, b));
    const limit = hypot(least + reach, this.blur) + reach;
    return all.filter((_, index) => distances[index]! <= limit);
  }

  floorAt(x: number, y: number, near = this.stationsNear(x, y, 0)): number {
    const { stations, floors, blur } = this;
    const squared = (station: number): number => {
      const point = stations[station]!;
      return (point[0] - x) * (point[0] - x) + (point[1] - y) * (point[1] - y);
    };
    let least = Infinity;
    for (const station of near) least = Math.min(least, squared(station));
    let sum = 0;
    let total = 0;
    for (const station of near) {
      const share = Math.max(0, 1 - (squared(station) - least) / (blur * blur));
      sum += share * share * floors[station]!;
      total += share * share;
    }
    return sum / total;
  }
}
