import { mixColors } from '../../base/color.ts';
import { lerp } from '../../base/math.ts';
import { pathElement } from '../../base/svg.ts';
import { element, type Attributes } from '../../base/xml.ts';
import type { Look } from '../../project/schema/project.ts';
import {
  BUNDLE_SIZE,
  hatchedDepth,
  hatchNormal,
  inked,
  SHADOW,
  STROKE_SPACING,
  STROKE_WIDTH,
} from '../../scene/looks/ink-look.ts';
import { LIGHT_X, LIGHT_Y, WALL_WIDTH } from '../../scene/looks/sampling/shader.ts';
import {
  EDGE_WIDTH,
  lightAtDepth,
  openFloorLight,
  SHADOW_LENGTH,
  STONE_SIZE,
  stoneLight,
} from '../../scene/looks/stone-look.ts';
import { stonesAlongWalls, type OutlinedStone } from '../../scene/looks/stone-outlines.ts';
import type { StoneColors } from '../../scene/tiling/palettes.ts';
import type { Cave } from '../../terrain/cave/cave.ts';

/** A look as SVG, in cells. The open space is defined beforehand, as the path `#open`. */
interface VectorLook {
  background: string;
  /** Drawn first. What strays into the open is covered by the floor. */
  rock: (cave: Cave) => Iterable<string>;
  /** Clipped to the open space. */
  floor: string[];
}

export function openSpace(attributes: Attributes = {}): string {
  return element('use', { 'xlink:href': '#open', ...attributes });
}

/** A band that reaches to both sides of the walls. */
export function edge(color: string, reach: number, opacity?: number): string {
  return openSpace({ fill: 'none', stroke: color, 'stroke-width': reach * 2, 'stroke-opacity': opacity });
}

const inkColor = (share: number): string => mixColors('#000000', '#ffffff', inked(share) / 255);
const [PAPER, INK] = [inkColor(0), inkColor(1)];

/** The parts of evenly spaced lines that lie within a stone. A line crosses its outline twice. */
function hatching({ centre: [x, y], corners, grain }: OutlinedStone): number[][] {
  const [normalX, normalY] = hatchNormal(grain);
  const places = corners.map((corner) => ((corner[0] - x) * normalX + (corner[1] - y) * normalY) / STROKE_SPACING);
  const first = Math.ceil(Math.min(...places));
  const strokes: number[][] = [];
  corners.forEach((to, index) => {
    const from = corners.at(index - 1)!;
    const start = places.at(index - 1)!;
    const end = places[index]!;
    for (let stroke = Math.ceil(Math.min(start, end)); stroke < Math.max(start, end); stroke++) {
      const share = (stroke - start) / (end - start);
      (strokes[stroke - first] ??= []).push(lerp(from[0], to[0], share), lerp(from[1], to[1], share));
    }
  });
  return strokes;
}

const ink: VectorLook = {
  background: PAPER,
  *rock(cave) {
    for (const bundles of stonesAlongWalls(cave, BUNDLE_SIZE, 0.04, hatchedDepth(1))) {
      const strokes = bundles.filter(({ depth, tone }) => depth <= hatchedDepth(tone)).flatMap(hatching);
      yield pathElement(strokes, 'open', { fill: 'none', stroke: INK, 'stroke-width': STROKE_WIDTH });
    }
    yield edge(INK, WALL_WIDTH);
  },
  // The floor shows again, shifted, over its own shadow.
  floor: [openSpace({ fill: inkColor(SHADOW.ink) }), openSpace({ fill: PAPER, x: SHADOW.x, y: SHADOW.y })],
};

const ROCK_SHADES = 20;

function shadeOf({ depth, tone }: OutlinedStone): number {
  return Math.round(lightAtDepth(stoneLight(tone), Math.max(0.15, depth)) * ROCK_SHADES);
}

const stone = ({ deepRock, litRock, shadedFloor, litFloor }: StoneColors): VectorLook => ({
  background: deepRock,
  *rock(cave) {
    for (const stones of stonesAlongWalls(cave, STONE_SIZE, 0.06, 1.8)) {
      for (const [shade, alike] of Map.groupBy(stones, shadeOf)) {
        yield pathElement(
          alike.map(({ corners }) => corners.flat()),
          'closed',
          { fill: mixColors(deepRock, litRock, shade / ROCK_SHADES) },
        );
      }
    }
    yield edge(deepRock, EDGE_WIDTH);
  },
  floor: [
    openSpace({ fill: mixColors(shadedFloor, litFloor, 0.635) }),
    openSpace({
      fill: mixColors(shadedFloor, litFloor, openFloorLight(1)),
      x: -SHADOW_LENGTH * LIGHT_X,
      y: -SHADOW_LENGTH * LIGHT_Y,
    }),
    ...[2.2, 1.8, 1.4, 1.1, 0.8, 0.55].map((reach) => edge(shadedFloor, reach, 0.04)),
    ...[0.3, 0.15].map((reach) => edge(shadedFloor, reach, 0.12)),
  ],
});

export const VECTOR_LOOKS: Record<Look, (colors: StoneColors) => VectorLook> = { stone, ink: () => ink };
