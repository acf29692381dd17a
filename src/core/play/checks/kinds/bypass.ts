import Flatbush from 'flatbush';
import { hasTrait } from '../../../project/marker-traits.ts';
import { describeMarker } from '../../../project/names.ts';
import type { Marker } from '../../../project/schema/marker.ts';
import { playerOf } from '../../../project/schema/player.ts';
import { UNITS_A_CELL } from '../../../terrain/grid/lattice.ts';
import { windowTouching } from '../../ground/footing.ts';
import { connectedParts, measureParts, partsIn } from '../../ground/parts.ts';
import { buildSpans, type Spans, type Window } from '../../ground/spans.ts';
import { doorBox, touchBox, type Rules } from '../../movement/rules.ts';
import type { Exploration } from '../../reach/exploration.ts';
import { problemAt, type Problem } from '../../reach/problem.ts';

/** Cells. A way round that strays further from the door is another route, and not a gap beside it. */
const BESIDE = 2;
/** Square cells of footing. Less than this, shut in between a door and the rock, is no place to go. */
const NOOK = 1;

/** A marker, and the places from which the player meets it. */
interface Met extends Window {
  marker: Marker;
}

function grown({ top, bottom, left, right }: Window, rows: number, units: number): Window {
  return { top: top - rows, bottom: bottom + rows, left: left - units, right: right + units };
}

/** The strips, one place thick, that lie against a window's left, right, top and bottom. */
function facesOf(window: Window): Window[] {
  const { top, bottom, left, right } = window;
  return [
    { ...window, left: left - 1, right: left },
    { ...window, left: right, right: right + 1 },
    { ...window, top: top - 1, bottom: top },
    { ...window, top: bottom, bottom: bottom + 1 },
  ];
}

/** The footing in a window with the doors shut. Its rows count from the window's top. */
function footingAmong(footing: Spans, window: Window, doors: Window[]): Spans {
  const fromLeft = doors.toSorted((a, b) => a.left - b.left);
  const rows = Math.min(window.bottom, footing.rows) - window.top;
  return buildSpans({ rows, rowsACell: footing.rowsACell }, rows, (down, add) => {
    const row = window.top + down;
    footing.forEachInRow(row, window.left, window.right, (span) => {
      let from = Math.max(footing.lefts[span]!, window.left);
      const to = Math.min(footing.rights[span]!, window.right);
      for (const { top, bottom, left, right } of fromLeft) {
        if (row < top || row >= bottom) continue;
        add(from, Math.min(to, left));
        from = Math.max(from, right);
      }
      add(from, to);
    });
  });
}

/** Whether the player can get past a shut door, and it keeps them from nothing. */
function isBypassed(footing: Spans, door: Met, metIn: (window: Window) => Met[]): boolean {
  const around = grown(door, BESIDE * footing.rowsACell, BESIDE * UNITS_A_CELL);
  around.top = Math.max(0, around.top);
  const { doors = [], others = [] } = Object.groupBy(metIn(around), ({ marker }) =>
    hasTrait(marker, 'barrier') ? 'doors' : 'others',
  );
  const parts = connectedParts(footingAmong(footing, around, doors));
  const partsAt = (window: Window): number[] =>
    partsIn(parts, { ...window, top: window.top - around.top, bottom: window.bottom - around.top });

  const faces = facesOf(door).map(partsAt);
  const leadOn = new Set(facesOf(grown(around, -1, -1)).flatMap(partsAt));
  const measures = measureParts(parts);
  const sides = [...new Set(faces.flat())].filter((part) => leadOn.has(part) || measures[part]!.area >= NOOK);
  if (sides.length !== 1) return false;
  const [left, right, top, bottom] = faces.map((face) => face.includes(sides[0]!));
  const { width, height } = door.marker;
  const passesAnEnd = (width > height && (left || right)) || (height > width && (top || bottom));
  // A door that shows only its front stands at a dead end.
  if (!passesAnEnd && [left, right, top, bottom].filter(Boolean).length < 2) return false;

  const isGuarded = (other: Met): boolean => !partsAt(other).some((part) => part === sides[0] || leadOn.has(part));
  const isWithin = ({ top, bottom, left, right }: Met): boolean =>
    top >= around.top && bottom <= around.bottom && left >= around.left && right <= around.right;
  return !others.filter(isWithin).some(isGuarded);
}

export function bypassedDoors({ level, footing, placed }: Exploration, rules: Rules): Problem[] {
  if (!placed.some(({ marker }) => hasTrait(marker, 'barrier'))) return [];
  const met = placed
    .filter(({ spaces, marker }) => spaces.length > 0 && !hasTrait(marker, 'light'))
    .map(({ marker }): Met => {
      const box = hasTrait(marker, 'barrier') ? doorBox(rules, marker) : touchBox(marker);
      return { marker, ...windowTouching(footing, box) };
    });
  // In a side view, a door that is too tall to jump needs no ceiling.
  const tallest = level.view === 'side' ? playerOf(rules).jump : Infinity;
  const doors = met.filter(({ marker }) => hasTrait(marker, 'barrier') && marker.height <= tallest);
  if (doors.length === 0) return [];

  const index = new Flatbush(met.length);
  for (const { left, top, right, bottom } of met) index.add(left, top, right, bottom);
  index.finish();
  const metIn = ({ left, top, right, bottom }: Window): Met[] =>
    index.search(left, top, right, bottom).map((at) => met[at]!);
  return doors
    .filter((door) => isBypassed(footing.spans, door, metIn))
    .map(({ marker }) => {
      const message = `The player can get round the ${describeMarker(marker)}: it does not reach from wall to wall.`;
      return problemAt(level, 'bypass', marker, message);
    });
}
