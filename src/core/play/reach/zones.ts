import type { Marker } from '../../project/schema/marker.ts';
import { windowTouching } from '../ground/footing.ts';
import { connectedParts, partsIn } from '../ground/parts.ts';
import { buildSpans, type Window } from '../ground/spans.ts';
import { destinationOf, doorBox, keyOf, touchBox, type Rules } from '../movement/rules.ts';
import type { Exploration } from './exploration.ts';

/** A piece of the footing between doors, or in a doorway. */
export interface Zone {
  neighbours: Set<Zone>;
  /** The ids of the keys that the player needs to enter it. */
  needs: string[];
  /** What the player can touch from it. */
  markers: Marker[];
  /** The ids of the levels that its exits lead to. */
  leadsTo: string[];
}

interface Doorway extends Window {
  key: string;
}

/** Cuts the footing at the edges of doorways, and gives the keys that each piece needs. */
function cutAtDoors(
  { footing: { spans } }: Exploration,
  doorways: Doorway[],
): { pieces: typeof spans; needs: string[][] } {
  const bySpan = new Map<number, Doorway[]>();
  for (const doorway of doorways) spans.forEachIn(doorway, (span) => bySpan.getOrInsert(span, []).push(doorway));
  const needs: string[][] = [];
  const none: string[] = [];
  const pieces = buildSpans(spans, spans.count, (row, add) => {
    for (let span = spans.starts[row]!; span < spans.starts[row + 1]!; span++) {
      const over = bySpan.get(span);
      for (let from = spans.lefts[span]!; from < spans.rights[span]!;) {
        let to = spans.rights[span]!;
        for (const { left, right } of over ?? []) if (right > from) to = Math.min(to, left > from ? left : right);
        add(from, to);
        needs.push(over?.filter(({ left, right }) => left <= from && right > from).map(({ key }) => key) ?? none);
        from = to;
      }
    }
  });
  return { pieces, needs };
}

/** The zones that the player enters a level by. The rest are found through their neighbours. */
export function entrancesOf(exploration: Exploration, rules: Rules): Zone[] {
  const { footing, placed, drops, reached } = exploration;
  // With no start, there is no telling which side of a door the player is on.
  const doorways = (drops.size === 0 ? [] : placed).flatMap(({ marker }) => {
    const key = keyOf(rules, marker);
    return key ? { key, ...windowTouching(footing, doorBox(rules, marker)) } : [];
  });
  const leadsTo = (markers: Marker[]): string[] => markers.flatMap((marker) => destinationOf(rules, marker) ?? []);
  if (doorways.length === 0) {
    const markers = placed
      .filter(({ touchedFrom }) => touchedFrom.some((part) => reached.footing.has(part)))
      .map(({ marker }) => marker);
    return [{ neighbours: new Set(), needs: [], markers, leadsTo: leadsTo(markers) }];
  }

  const { pieces, needs } = cutAtDoors(exploration, doorways);
  const needAlike = (a: number, b: number): boolean =>
    needs[a]!.length === needs[b]!.length && needs[a]!.every((key, index) => key === needs[b]![index]);
  const parts = connectedParts(pieces, needAlike);
  const zones: Zone[] = [];
  const zoneOf = (piece: number): Zone =>
    (zones[parts.partOf[piece]!] ??= { neighbours: new Set(), needs: needs[piece]!, markers: [], leadsTo: [] });
  const link = (a: number, b: number): void => {
    const [first, second] = [zoneOf(a), zoneOf(b)];
    if (first === second) return;
    first.neighbours.add(second);
    second.neighbours.add(first);
  };
  pieces.forEachJoin(link);
  for (let row = 0; row < pieces.rows; row++) {
    for (let piece = pieces.starts[row]!; piece < pieces.starts[row + 1]!; piece++) {
      link(piece > pieces.starts[row]! && pieces.rights[piece - 1] === pieces.lefts[piece] ? piece - 1 : piece, piece);
    }
  }
  for (const { marker } of placed) {
    for (const part of partsIn(parts, windowTouching(footing, touchBox(marker)))) zones[part]!.markers.push(marker);
  }
  for (const zone of zones) zone.leadsTo = leadsTo(zone.markers);
  return [...drops].map(([{ x, y }, { span, row }]) => {
    const window = { top: row, bottom: row + 1, left: footing.spans.lefts[span]!, right: footing.spans.rights[span]! };
    return zoneOf(pieces.nearest([x, y], window)!.span);
  });
}
