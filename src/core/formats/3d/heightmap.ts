import type { Progress } from '../../base/bytes.ts';
import { clamp } from '../../base/math.ts';
import { visibleShapes } from '../../project/layers.ts';
import { DEFAULT_HEADROOM } from '../../project/schema/heights.ts';
import type { Level } from '../../project/schema/project.ts';
import { opensRock } from '../../project/schema/shape.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { HeightGrid } from '../../terrain/cave/height-grid.ts';
import { OpenPixels } from '../../terrain/cave/open-pixels.ts';
import { pngFileOfStrips, rounded, textFile, type ExportFile } from '../exporter/file.ts';
import type { ExportedLevel, Exporter } from '../exporter/format.ts';
import { jsonText } from '../exporter/json-text.ts';

/** The sides that each engine takes: Unreal's for PNG, and Unity's for RAW. */
const SIDES = { png: [127, 253, 505, 1009, 2017, 4033, 8129], raw: [33, 65, 129, 257, 513, 1025, 2049, 4097] };
const VAST_SIDE = 4000;
const MAPS = ['floor', 'ceiling', 'mask'] as const;
const WHITE = 0xffff;

type MapName = (typeof MAPS)[number];

/** The metres that black and white stand for. */
interface Range {
  lowest: number;
  highest: number;
}

function rangeOf(level: Level): Range {
  const range = { lowest: 0, highest: 0 };
  let headroom = 0;
  for (const shape of visibleShapes(level)) {
    if (!opensRock(shape)) continue;
    const floors = [shape.floor ?? 0, (shape.kind === 'path' && shape.endFloor) || 0];
    range.lowest = Math.min(range.lowest, ...floors);
    range.highest = Math.max(range.highest, ...floors);
    headroom = Math.max(headroom, shape.headroom ?? DEFAULT_HEADROOM);
  }
  return { lowest: range.lowest, highest: rounded(range.highest + (headroom || DEFAULT_HEADROOM)) };
}

/** About two pixels a cell, which is as finely as heights are painted. A vast level gets fewer, but never under one. */
function sideFor(sides: number[], cells: number): number {
  return sides.find((side) => side > cells && side >= Math.min(1.9 * cells, VAST_SIDE))!;
}

/** Runs of rows of a square map, from the top. Rock is white in all three, so the floor alone makes a walled terrain. */
function* stripsOf(mask: OpenPixels, map: MapName, range: Range, progress?: Progress): Generator<Int32Array> {
  const { cave, side, cells } = mask;
  const greysAMetre = WHITE / (range.highest - range.lowest);
  for (const { top, open } of mask.bands()) {
    progress?.(top / side);
    const rows = open.length / side;
    const strip = new Int32Array(open.length).fill(WHITE);
    const area = { minX: 0, minY: cells[top]!, maxX: cave.width, maxY: cells[top + rows - 1]! };
    const hasHeights = map !== 'mask' && open.includes(1);
    const heights = hasHeights ? new HeightGrid(cave, map, area) : undefined;
    for (let row = 0, at = 0; row < rows; row++) {
      for (let column = 0; column < side; column++, at++) {
        if (!open[at]) continue;
        const metres = heights ? heights.at(cells[column]!, cells[top + row]!) - range.lowest : 0;
        strip[at] = clamp(Math.round(metres * greysAMetre), 0, WHITE);
      }
    }
    yield strip;
  }
}

/** Unity puts the first row at the south edge. */
function* rawFromSouth(strips: Iterable<Int32Array>, side: number): Generator<Uint8Array> {
  const greys = new Uint16Array(side * side);
  let row = side;
  for (const strip of strips) {
    for (let start = 0; start < strip.length; start += side)
      greys.set(strip.subarray(start, start + side), --row * side);
    // There is nothing to write yet, but the export can be cancelled.
    yield new Uint8Array(0);
  }
  yield new Uint8Array(greys.buffer);
}

/** What to type into each engine's import dialog. */
function settingsOf(level: Level, { lowest, highest }: Range, sides: { png: number; raw: number }): object {
  const metres = Math.max(level.width, level.height);
  const span = rounded(highest - lowest);
  const across = rounded((100 * metres) / (sides.png - 1));
  return {
    name: level.name,
    width: level.width,
    height: level.height,
    metres,
    lowest,
    highest,
    png: {
      side: sides.png,
      unreal: { scale: [across, across, rounded((100 * span) / 512)], locationZ: rounded(50 * (lowest + highest)) },
    },
    raw: { side: sides.raw, unity: { terrainSize: [metres, span, metres], positionY: lowest } },
  };
}

function levelFiles(
  { level, stem, cave }: ExportedLevel,
  maskOf: (cave: Cave, side: number) => OpenPixels,
): ExportFile[] {
  const range = rangeOf(level);
  const cells = Math.max(level.width, level.height);
  const sides = { png: sideFor(SIDES.png, cells), raw: sideFor(SIDES.raw, cells) };
  const maps = (['png', 'raw'] as const).flatMap((kind) =>
    MAPS.map((map): ExportFile => {
      const [name, side] = [`${stem}.${map}.${kind}`, sides[kind]];
      const strips = (progress?: Progress): Generator<Int32Array> =>
        stripsOf(maskOf(cave(), side), map, range, progress);
      if (kind === 'png')
        return pngFileOfStrips(name, { width: side, height: side, format: 'grey16' }, strips, level.id);
      return {
        name,
        level: level.id,
        chunks: (progress) => rawFromSouth(strips(progress), side),
      };
    }),
  );
  return [...maps, textFile(`${stem}.heightmap.json`, () => jsonText(settingsOf(level, range, sides)), level.id)];
}

export const exportHeightmap: Exporter = ({ levels }) => {
  // The three maps of one size come one after another, and share it.
  let latest: OpenPixels | undefined;
  const maskOf = (cave: Cave, side: number): OpenPixels =>
    latest?.cave === cave && latest.side === side ? latest : (latest = new OpenPixels(cave, side));
  return levels.flatMap((level) => levelFiles(level, maskOf));
};
