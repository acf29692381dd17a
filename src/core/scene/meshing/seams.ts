import { between, type Corner, type Facet } from './facets.ts';

/** Metres within which two cuts are one. */
const SAME = 1e-6;

function distance(a: Corner, b: Corner): number {
  const [x, y, z] = [a.x - b.x, a.y - b.y, a.z - b.z];
  return Math.sqrt(x * x + y * y + z * z);
}

/** Remembers where edges were cut. A facet that lacked its neighbour's cut would leave pinholes along their edge. */
export class Seams {
  /** For each edge, all the cuts along the first edge that it was part of. */
  private readonly cuts = new Map<Corner, Map<Corner, Corner[]>>();

  cut(from: Corner, to: Corner, share: number): Corner {
    const line = this.cuts.get(from)?.get(to) ?? [];
    const fresh = between(from, to, share);
    const corner = line.find((other) => distance(other, fresh) < SAME) ?? fresh;
    if (corner === fresh) line.push(corner);
    const onLine = [from, corner, to];
    for (const end of onLine) {
      const edges = this.cuts.getOrInsertComputed(end, () => new Map());
      for (const other of onLine) edges.set(other, line);
    }
    return corner;
  }

  /** With a corner at each cut along its edges. */
  mend(facet: Facet): Facet {
    if (facet.length === 2 || !facet.some((corner) => this.cuts.has(corner))) return facet;
    return facet.flatMap((from, at) => {
      const to = facet[(at + 1) % facet.length]!;
      const line = this.cuts.get(from)?.get(to);
      if (!line) return from;
      const length = distance(from, to);
      const within = line.filter((cut) => distance(from, cut) < length && distance(cut, to) < length);
      return [from, ...within.sort((a, b) => distance(from, a) - distance(from, b))];
    });
  }
}
