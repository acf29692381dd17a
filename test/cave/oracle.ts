// A slow, plain account of what was drawn. It shares no code with the painting.

const turn = ([x, y], [centreX, centreY], degrees) => {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [centreX + (x - centreX) * cos - (y - centreY) * sin, centreY + (x - centreX) * sin + (y - centreY) * cos];
};

const sides = (corners) => corners.map((corner, index) => [corners.at(index - 1), corner]);

const mix = (from, to, share) => from.map((part, at) => part + (to[at] - part) * share);

/** A path's or polygon's points, turned and smoothed, each with the pen's radius. */
function lineOf({ kind, points, rotation, smoothing, width = 0, pressures = [] }) {
  const along = (axis) => points.map((point) => point[axis]);
  const centre = [0, 1].map((axis) => (Math.min(...along(axis)) + Math.max(...along(axis))) / 2);
  const radiusAt = (at) => Math.max(width * (pressures[at] ?? 1), Math.min(width, 1)) / 2;
  const line = points.map((point, at) => [...turn(point, centre, rotation), radiusAt(at)]);
  if (smoothing === 0 || line.length < 3) return line;
  return line.flatMap((corner, at) => {
    if (kind === 'path' && (at === 0 || at === line.length - 1)) return [corner];
    const [from, to] = [at - 1, (at + 1) % line.length].map((next) => mix(corner, line.at(next), smoothing / 2));
    return Array.from({ length: 21 }, (_, step) => {
      const t = step / 20;
      return corner.map((part, axis) => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * part + t ** 2 * to[axis]);
    });
  });
}

function cornersOf(shape) {
  if (shape.points) return lineOf(shape);
  const unit =
    shape.kind === 'rect'
      ? [-1, 1, 1, -1].map((u, corner) => [u, corner < 2 ? -1 : 1])
      : Array.from({ length: 120 }, (_, step) => turn([1, 0], [0, 0], 3 * step));
  const centre = [shape.x, shape.y];
  return unit.map(([u, v]) =>
    turn([shape.x + (u * shape.width) / 2, shape.y + (v * shape.height) / 2], centre, shape.rotation),
  );
}

function distanceToSegment([x, y], [[ax, ay], [bx, by]]) {
  const share = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2) || 0;
  const held = Math.max(0, Math.min(1, share));
  return Math.sqrt((ax + held * (bx - ax) - x) ** 2 + (ay + held * (by - ay) - y) ** 2);
}

function winding([x, y], segments) {
  let turns = 0;
  for (const [[ax, ay], [bx, by]] of segments) {
    if (ay <= y !== by <= y && ax + ((y - ay) * (bx - ax)) / (by - ay) > x) turns += by > ay ? 1 : -1;
  }
  return turns;
}

/** The distance to the nearest disc that a pen left along one side. It has one minimum, which a search closes in on. */
function distanceToSweep([x, y], [from, to]) {
  if (from[2] === to[2]) return distanceToSegment([x, y], [from, to]) - from[2];
  const [dx, dy, growth] = to.map((part, axis) => part - from[axis]);
  const at = (share) =>
    Math.sqrt((from[0] + dx * share - x) ** 2 + (from[1] + dy * share - y) ** 2) - from[2] - growth * share;
  let share = 0.5;
  for (let step = 0.25; step > 1e-4; step /= 2) share += at(share + 1e-6) < at(share) ? step : -step;
  return at(share);
}

/**
 * It knows where shapes were drawn, and of roughness only how far it may move an edge. It knows nothing of
 * `throughPoints`. `isSolid` tells which materials are.
 */
export function oracleOf({ width, height, layers }, isSolid) {
  const shapes = layers[0].shapes.map((shape) => {
    const segments = sides(cornersOf(shape));
    return { ...shape, segments: shape.kind === 'path' && segments.length > 1 ? segments.slice(1) : segments };
  });
  const toLine = (point, { segments }) => Math.min(...segments.map((segment) => distanceToSegment(point, segment)));
  const signedDistance = (point, shape) =>
    shape.kind === 'path'
      ? Math.min(...shape.segments.map((side) => distanceToSweep(point, side)))
      : toLine(point, shape) * (winding(point, shape.segments) === 0 ? 1 : -1);
  return {
    /** What was drawn at a point, and how far it is from the level's sides and from anywhere that an edge may be. */
    at(point) {
      const drawn = { isOpen: false, inRock: 'rock', inOpen: 'floor' };
      let clearance = Math.min(...point, width - point[0], height - point[1]);
      for (const shape of shapes) {
        const { role, material, lining, roughness } = shape;
        const distance = signedDistance(point, shape);
        clearance = Math.min(clearance, Math.abs(distance) - 1.5 * roughness);
        if (distance < 0 && role !== 'fill') drawn.isOpen = role !== 'wall';
        if (distance < 0 && material) drawn[isSolid(material) ? 'inRock' : 'inOpen'] = material;
        if (!lining || role === 'wall' || role === 'fill') continue;
        if (distance > 0 && distance < 1) drawn.inRock = lining;
        // A tile that touches the shape's at a corner is lined too.
        clearance = Math.min(clearance, Math.abs(distance - 1.2) - 0.25 - 1.5 * roughness);
      }
      return { ...drawn, material: drawn.isOpen ? drawn.inOpen : drawn.inRock, clearance };
    },
    /** The distances to the level's sides and to each side of each smooth shape of an even width, nearest first. */
    edgeDistances: (point) =>
      [
        ...point,
        width - point[0],
        height - point[1],
        ...shapes.flatMap((shape) =>
          shape.kind === 'ellipse'
            ? toLine(point, shape)
            : shape.segments.map((side) =>
                Math.abs(distanceToSegment(point, side) - (shape.kind === 'path' ? shape.width / 2 : 0)),
              ),
        ),
      ].sort((a, b) => a - b),
  };
}

/** Each tile, with its centre and one more point somewhere in it. */
export function placesOf({ width, height }) {
  return Array.from({ length: width * height }, (_, tile) => {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    return { tile, centre: [x + 0.5, y + 0.5], point: [x + ((tile * 0.618) % 1), y + ((tile * 0.414) % 1)] };
  });
}

export const pointsOf = (ring) => Array.from({ length: ring.length / 2 }, (_, at) => [ring[2 * at], ring[2 * at + 1]]);

export const ringsOf = ({ regions }) => regions.flatMap(({ outline, holes }) => [outline, ...holes]);

export function areaOf(ring) {
  return sides(pointsOf(ring)).reduce((sum, [[ax, ay], [bx, by]]) => sum + (ax * by - bx * ay) / 2, 0);
}

export function distanceToRings(point, rings) {
  return Math.min(...rings.map((ring) => Math.min(...sides(pointsOf(ring)).map((s) => distanceToSegment(point, s)))));
}

/** Gives a function from a point to the indices of the regions that hold it. */
export function regionFinder({ regions }) {
  const rings = regions.map(({ outline, holes }) => [outline, ...holes].map((ring) => sides(pointsOf(ring))));
  return (point) =>
    rings.flatMap(([outline, ...holes], index) =>
      winding(point, outline) !== 0 && holes.every((hole) => winding(point, hole) === 0) ? [index] : [],
    );
}

/** The open tiles that can be reached from a point, as indices. */
export function flood({ width, height, tiles }, [x, y], { acrossCorners }) {
  const reached = new Set([Math.floor(y) * width + Math.floor(x)].filter((tile) => tiles[tile] === 0));
  for (const tile of reached) {
    for (const right of [-1, 0, 1]) {
      for (const down of [-1, 0, 1]) {
        const [column, row] = [(tile % width) + right, Math.floor(tile / width) + down];
        if (column < 0 || column >= width || row < 0 || row >= height || (right && down && !acrossCorners)) continue;
        if (tiles[row * width + column] === 0) reached.add(row * width + column);
      }
    }
  }
  return reached;
}

/** The first two sides of any rings that touch without being neighbours. Exact, as rings hold whole thousandths. */
export function firstCrossing(rings) {
  const byCell = new Map();
  const side = ([ax, ay], [bx, by], [x, y]) => Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
  const spans = (axis, a, b, c, d) =>
    Math.max(a[axis], b[axis]) >= Math.min(c[axis], d[axis]) &&
    Math.max(c[axis], d[axis]) >= Math.min(a[axis], b[axis]);
  for (const ring of rings) {
    for (const [a, b] of sides(pointsOf(ring.map((value) => Math.round(value * 1000))))) {
      const cells = (axis) => {
        const [first, last] = [a[axis], b[axis]].map((units) => Math.floor(units / 1000)).sort((p, q) => p - q);
        return Array.from({ length: last - first + 1 }, (_, step) => first + step);
      };
      for (const cell of cells(0).flatMap((column) => cells(1).map((row) => `${column} ${row}`))) {
        const others = byCell.getOrInsert(cell, []);
        for (const [c, d] of others) {
          if (a === d || b === c || !spans(0, a, b, c, d) || !spans(1, a, b, c, d)) continue;
          if (side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0) return [a, b, c, d];
        }
        others.push([a, b]);
      }
    }
  }
  return undefined;
}
