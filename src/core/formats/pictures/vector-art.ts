import { hexOf } from '../../base/color.ts';
import { hypot, lerp } from '../../base/math.ts';
import { pathElement } from '../../base/svg.ts';
import { element } from '../../base/xml.ts';
import { MISSING_COLOR } from '../../scene/looks/materials/pictured.ts';
import type { ArtName } from '../../scene/looks/materials/scheme.ts';
import { GRASS } from '../../scene/looks/materials/solids.ts';
import { FOOTINGS, SPIKE_SPACING, STEEL } from '../../scene/looks/materials/spikes.ts';
import { BEAM, BOARD, railOffset, RUNG_SPACING, TREAD } from '../../scene/looks/materials/structures.ts';
import { spineOf } from '../../scene/looks/sampling/grain.ts';
import { WALL_WIDTH } from '../../scene/looks/sampling/shader.ts';
import { HAZE } from '../../scene/tiling/palettes.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import type { Vertex } from '../../terrain/shapes/smoothing.ts';
import { edge, openSpace } from './vector-looks.ts';
import type { Pen } from './vector-pen.ts';

/** A material's art as SVG elements, which are then clipped to where it lies. */
type VectorArt = (pen: Pen, cave: Cave, material: number) => string[];

const DOT = 'h0';
const TUFT = 'v-.16m-.04 .16l-.08-.13m.16 .13l.08-.13';
const WAVELET = 'm-.3 0q.1 0 .15-.09q.15 .18 .3 0q.05 .09 .15 .09';

function spinesOf(cave: Cave, material: number): Vertex[][] {
  return cave.materials.shapesIn(wholeLevel(cave), material).map(spineOf);
}

/** Calls `visit` for each straight piece of a spine, with its direction and the cells along the spine at its two ends. */
function piecesOf<Piece>(
  spine: Vertex[],
  visit: (from: Vertex, to: Vertex, towards: [number, number], span: [number, number]) => Piece[],
): Piece[] {
  let start = 0;
  return spine.slice(1).flatMap((to, at) => {
    const from = spine[at]!;
    const length = hypot(to[0] - from[0], to[1] - from[1]);
    if (length === 0) return [];
    return visit(from, to, [(to[0] - from[0]) / length, (to[1] - from[1]) / length], [start, (start += length)]);
  });
}

/** Lines across a material's shapes, `spacing` apart from `first`. They go on past each end, to fill a round one. */
function crossings(
  cave: Cave,
  material: number,
  spacing: number,
  first = 0,
  reachOf = (radius: number) => radius,
): number[][] {
  return spinesOf(cave, material).flatMap((spine) =>
    piecesOf(spine, (from, to, [right, down], [start, end]) => {
      const lines: number[][] = [];
      const last = to === spine.at(-1) ? end + to[2] : end;
      for (let step = Math.ceil(((start || -from[2]) - first) / spacing); first + step * spacing < last; step++) {
        const share = (first + step * spacing - start) / (end - start);
        const [x, y] = [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
        const reach = reachOf(Math.max(from[2], to[2]));
        if (Math.min(x, y, cave.width - x, cave.height - y) > -reach)
          lines.push([x + down * reach, y - right * reach, x - down * reach, y + right * reach]);
      }
      return lines;
    }),
  );
}

function rails(cave: Cave, material: number): number[][] {
  return spinesOf(cave, material).flatMap((spine) =>
    [-1, 1].map((side) =>
      piecesOf(spine, (from, to, [right, down]) =>
        [from, to].flatMap(([x, y, radius], end) => {
          const beyond = end ? Number(to === spine.at(-1)) * radius : -Number(from === spine[0]) * radius;
          const aside = side * railOffset(radius);
          return [x + right * beyond - down * aside, y + down * beyond + right * aside];
        }),
      ),
    ),
  );
}

/** Two blades in each cell, on the side of it that has rock. They start within the rock, whose edge may be rough. */
function bladesFromSide(cave: Cave, material: number): number[][] {
  const { width, tiles } = cave.tilesIn(wholeLevel(cave));
  const blades: number[][] = [];
  cave.materials.cellsIn(wholeLevel(cave)).forEach((cell, at) => {
    if (cell !== material) return;
    const footing = FOOTINGS.find(([right, down]) => tiles[at + down * width + right]);
    const [right, down] = footing ?? FOOTINGS[0];
    const point = (aside: number, depth: number): number[] => [
      (at % width) + 0.5 + right * depth + down * aside,
      Math.floor(at / width) + 0.5 + down * depth + right * aside,
    ];
    for (const middle of [-SPIKE_SPACING / 2, SPIKE_SPACING / 2]) {
      const side = (half: number): number[][] => [point(middle + half, footing ? 1 : 0.5), point(middle + half, 0.5)];
      blades.push([...side(-0.22), point(middle, -0.44), ...side(0.22).reverse()].flat());
    }
  });
  return blades;
}

/** Finishes a solid. In Stone it dims with depth, and from the side its ledges are lit. */
function solid(pen: Pen, face: string[], ledge = [openSpace({ fill: pen.tone(1.5), y: 0.17 })]): string[] {
  if (pen.isInk) return [...face, pen.edge(pen.line, 0.06), edge(pen.line, WALL_WIDTH)];
  const id = `${pen.id}-depth`;
  const lit = [2.2, 1.9, 1.6, 1.3].map((reach) => edge('#000000', reach, 0.35));
  return [
    ...face,
    element('mask', { id }, [pen.area('#ffffff'), ...lit, edge('#000000', 1)]),
    pen.area(pen.tone(0), { mask: `url(#${id})`, 'fill-opacity': 0.8 }),
    pen.edge(pen.tone(0.1), 0.05),
    edge(pen.tone(0), 0.05),
    ...(pen.isSide ? ledge : []),
  ];
}

/** The walls' shadow on what lies on the floor. */
function inShadow(pen: Pen, art: string[]): string[] {
  return pen.isInk ? art : [...art, ...[0.6, 0.35, 0.15].map((reach) => edge(pen.tone(0), reach, 0.14))];
}

/** A course of blocks along the walls, as a dashed line. */
function course(pen: Pen, depth: number, offset: number): string[] {
  const dashes = { 'stroke-dasharray': '0.96 0.04', 'stroke-dashoffset': offset + 0.25 };
  return [
    edge(pen.line, depth + 0.03),
    openSpace({ fill: 'none', stroke: pen.tone(0.95 + offset / 5), 'stroke-width': 2 * depth - 0.05, ...dashes }),
  ];
}

function timber(pen: Pen, lines: number[][], width: number, tone: number): string[] {
  return [pen.strokes(lines, pen.line, width + 0.07), pen.strokes(lines, pen.tone(tone), width - 0.02)];
}

export const VECTOR_ART: Record<ArtName, VectorArt> = {
  masonry: (pen) =>
    solid(pen, [pen.blocks(1, 0.5, 0.5, 1), ...(pen.isSide ? [] : [...course(pen, 1, 0.5), ...course(pen, 0.5, 0)])]),
  earth: (pen) =>
    solid(
      pen,
      [pen.area(pen.tone(1)), pen.strewn(DOT, 22, pen.line, 0.06, 0.7), pen.strewn(DOT, 7, pen.tone(1.3), 0.2)],
      [GRASS.shade, GRASS.blade, GRASS.tip].map((color, at) =>
        openSpace({ fill: hexOf(color), y: [0.45, 0.35, 0.11][at] }),
      ),
    ),
  ice: (pen) =>
    solid(pen, [pen.facets(4, 0.9, 0.35, { stroke: pen.isInk ? pen.line : pen.tone(1.5), 'stroke-opacity': 0.6 })]),
  boulders: (pen) => solid(pen, [pen.facets(8, 0.93, 0.3, { stroke: pen.line })]),
  flagstones: (pen) =>
    inShadow(pen, [
      pen.isSide ? pen.blocks(2, 1, 0.5, 0.9, 0.4) : pen.blocks(1, 1, 0, 0.9, 0.6),
      pen.edge(pen.line, 0.04, 0.5),
    ]),
  moss: (pen) =>
    inShadow(pen, [
      pen.area(pen.tone(0.8)),
      pen.strewn(DOT, 13, pen.tone(0.92), 0.22),
      pen.strewn(TUFT, 8, pen.line, 0.03, 0.7),
    ]),
  patch: (pen) => inShadow(pen, [pen.area(pen.tone(0.96)), pen.edge(pen.line, 0.05, 0.4)]),
  planks: (pen, cave, material) =>
    inShadow(pen, [
      pen.area(pen.tone(0.88)),
      pen.strokes(crossings(cave, material, 3 * BOARD, BOARD / 2), pen.tone(1.03), BOARD),
      pen.strokes(crossings(cave, material, BOARD), pen.line, 0.045),
      pen.edge(pen.line, 0.05),
    ]),
  stairs: (pen, cave, material) =>
    inShadow(pen, [
      pen.area(pen.tone(1.05)),
      pen.strokes(crossings(cave, material, TREAD, 0.1), pen.tone(0.66), 0.2),
      pen.strokes(crossings(cave, material, TREAD), pen.line, 0.05),
      pen.edge(pen.line, 0.06),
    ]),
  water(pen) {
    const shallows = [2.1, 1.7, 1.3, 0.9, 0.55].map((reach, step) => pen.edge(pen.tone(0.7 + 0.11 * step), reach));
    const depths = [2.4, 1.6, 0.8].map((depth, step) => pen.top(pen.tone(0.75 + 0.15 * step), depth));
    const shore = pen.isSide ? pen.top(pen.tone(2), 0.12) : pen.edge(pen.tone(1.7), 0.1);
    return inShadow(pen, [
      pen.area(pen.tone(0.62)),
      ...(pen.isSide ? depths : shallows),
      pen.strewn(WAVELET, 4, pen.isInk ? pen.line : pen.tone(1.5), 0.04, 0.5),
      pen.isInk ? pen.edge(pen.line, 0.07) : shore,
    ]);
  },
  lava(pen) {
    const [hot, ember, dark] = [hexOf(pen.tones.hot), hexOf(pen.tones.ember), hexOf(pen.tones.dark)];
    const melt = [pen.area(pen.tone(1)), pen.strewn('m-.3 0q.15-.15 .3 0t.3 0', 4, pen.isInk ? ember : hot, 0.06, 0.8)];
    if (pen.isInk) return [...melt, pen.edge(pen.line, 0.08)];
    if (pen.isSide) return [...melt, ...[1.6, 1, 0.5].map((depth) => pen.top(`${hot}40`, depth)), pen.top(hot, 0.2)];
    return [...melt, ...[1.1, 0.75, 0.45].map((reach) => pen.edge(ember, reach, 0.3)), pen.edge(dark, 0.16)];
  },
  chasm(pen) {
    const rim = pen.isInk ? '#ffffff' : hexOf(pen.tones.bright);
    const pit = pen.area(pen.tone(pen.isInk ? 0.9 : 0.4));
    if (pen.isSide) return [pit, ...[2.4, 1.8, 1.2, 0.6].map((depth) => pen.top(`${pen.isInk ? rim : HAZE}50`, depth))];
    const hachures = { stroke: pen.line, 'stroke-width': 1.1, 'stroke-dasharray': '0.05 0.17' };
    const ledges = [1.2, 0.9, 0.6, 0.3].map((reach) => pen.edge(rim, reach, pen.isInk ? 0.4 : 0.2));
    return [pit, ...ledges, pen.area('none', hachures), pen.edge(pen.line, 0.08)];
  },
  spikes(pen, cave, material) {
    const steel = { fill: pen.isInk ? '#ffffff' : hexOf(STEEL.light), stroke: pen.line, 'stroke-width': 0.045 };
    if (pen.isSide) return [pathElement(bladesFromSide(cave, material), 'closed', steel)];
    const blade = (x: number, y: number): number[] => [x - 0.14, y + 0.44, x, y + 0.04, x + 0.14, y + 0.44];
    const blades = pathElement([blade(0.25, 0), blade(0, 0.5), blade(0.5, 0.5)], 'closed', steel);
    return [pen.area(pen.tone(pen.isInk ? 1.5 : 0.35)), pen.tiled([blades], 0.5, 1), pen.edge(pen.line, 0.05)];
  },
  platform: (pen, cave, material) =>
    pen.isSide
      ? [
          pen.top(pen.line, BEAM + 0.04),
          pen.top(pen.tone(1), BEAM - 0.02),
          pen.top(pen.isInk ? pen.line : pen.tone(1.5), 0.07),
        ]
      : [
          pen.area(pen.tone(1)),
          pen.strokes(crossings(cave, material, BOARD), pen.line, 0.04),
          pen.edge(pen.line, 0.25),
          pen.edge(pen.tone(1.25), 0.21),
          pen.edge(pen.line, 0.04),
        ],
  ladder: (pen, cave, material) => [
    ...timber(pen, crossings(cave, material, RUNG_SPACING, RUNG_SPACING / 2, railOffset), 0.12, 1),
    ...timber(pen, rails(cave, material), 0.14, 0.9),
  ],
  missing: (pen) => [
    pen.area(hexOf(MISSING_COLOR)),
    pen.tiled(
      [
        pen.strokes(
          [
            [-1, 1, 1, -1],
            [-1, 2, 2, -1],
            [0, 2, 2, 0],
          ],
          '#181818',
          0.35,
        ),
      ],
      1,
    ),
  ],
};
