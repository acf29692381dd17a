import { BLUE, GREEN, RED } from '../../canvasser/source.ts';
import type { Cave } from '../../cave/cave.ts';
import { HeightGrid } from '../../heights/height-grid.ts';
import { DEFAULT_HEADROOM } from '../../heights/schema.ts';
import { clamp, lerp } from '../../math.ts';
import { ROCK_LEVEL, SAMPLES_A_CELL } from '../../painting/lattice.ts';
import { visibleShapes } from '../../painting/painting.ts';
import type { Level } from '../../project/schema.ts';
import { rounded, textFile, type ExportFile, type Progress } from '../file.ts';
import type { ExportedLevel, Exporter } from '../format.ts';
import { jsonText } from '../json-text.ts';
import { encodePng } from '../pictures/png.ts';

/** The sides that each engine takes: Unreal's for PNG, and Unity's for RAW. */
const SIDES = { png: [127, 253, 505, 1009, 2017, 4033], raw: [33, 65, 129, 257, 513, 1025, 2049, 4097] };
const MAPS = ['floor', 'ceiling', 'mask'] as const;
const WHITE = 0xffff;
/** Cells of rows that are worked out together. */
const STRIP = 8;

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
    if (shape.role === 'wall') continue;
    const floors = [shape.floor ?? 0, (shape.kind === 'path' && shape.endFloor) || 0];
    range.lowest = Math.min(range.lowest, ...floors);
    range.highest = Math.max(range.highest, ...floors);
    headroom = Math.max(headroom, shape.headroom ?? DEFAULT_HEADROOM);
  }
  return { lowest: range.lowest, highest: rounded(range.highest + (headroom || DEFAULT_HEADROOM)) };
}

/** The smallest with about two pixels a cell, which is as finely as heights are painted, or else the largest. */
function sideFor(sides: number[], cells: number): number {
  return sides.find((side) => side >= 1.9 * cells) ?? sides.at(-1)!;
}

/** The rock channel along the whole width of some rows of cells, as a test of points. */
function rockIn(cave: Cave, top: number, bottom: number): (x: number, y: number) => boolean {
  const [columns, lastRow] = [cave.width * SAMPLES_A_CELL, cave.height * SAMPLES_A_CELL - 1];
  const row = clamp(Math.floor(top * SAMPLES_A_CELL) - 1, 0, lastRow);
  const rows = clamp(Math.ceil(bottom * SAMPLES_A_CELL) + 1, row, lastRow) - row + 1;
  const values = new Float32Array(columns * rows);
  const plain = cave.canvasser.getGrid(RED, SAMPLES_A_CELL, { column: 0, row, columns, rows }, values, columns);
  if (plain !== undefined) values.fill(plain);
  return (x, y) => {
    // As in every other export, the level's edge is closed.
    if (x <= 0 || y <= 0 || x >= cave.width || y >= cave.height) return true;
    const across = clamp(x * SAMPLES_A_CELL - 0.5, 0, columns - 1.001);
    const down = clamp(y * SAMPLES_A_CELL - 0.5 - row, 0, rows - 1.001);
    const at = (down | 0) * columns + (across | 0);
    const upper = lerp(values[at]!, values[at + 1]!, across - (across | 0));
    const lower = lerp(values[at + columns]!, values[at + columns + 1]!, across - (across | 0));
    return lerp(upper, lower, down - (down | 0)) >= ROCK_LEVEL;
  };
}

/** Runs of rows of a square map, from the top. Rock is white in all three, so the floor alone makes a walled terrain. */
function* stripsOf(cave: Cave, map: MapName, side: number, range: Range, progress?: Progress): Generator<Int32Array> {
  const cells = Math.max(cave.width, cave.height);
  const cellAt = (pixel: number): number => (pixel * cells) / (side - 1);
  const rowsAStrip = Math.ceil((STRIP * side) / cells);
  const greysAMetre = WHITE / (range.highest - range.lowest);
  for (let top = 0; top < side; top += rowsAStrip) {
    progress?.(top / side);
    const rows = Math.min(rowsAStrip, side - top);
    const strip = new Int32Array(side * rows).fill(WHITE);
    const area = { minX: 0, minY: cellAt(top), maxX: cave.width, maxY: cellAt(top + rows) };
    if (area.minY < cave.height) {
      const isRock = rockIn(cave, area.minY, area.maxY);
      const heights = map === 'mask' ? undefined : new HeightGrid(cave, map === 'floor' ? GREEN : BLUE, area);
      for (let row = 0, at = 0; row < rows; row++) {
        const y = cellAt(top + row);
        for (let column = 0; column < side; column++, at++) {
          const x = cellAt(column);
          if (isRock(x, y)) continue;
          strip[at] = heights ? clamp(Math.round((heights.at(x, y) - range.lowest) * greysAMetre), 0, WHITE) : 0;
        }
      }
    }
    yield strip;
  }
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

function levelFiles({ level, stem, cave }: ExportedLevel): ExportFile[] {
  const range = rangeOf(level);
  const cells = Math.max(level.width, level.height);
  const sides = { png: sideFor(SIDES.png, cells), raw: sideFor(SIDES.raw, cells) };
  const maps = MAPS.flatMap((map): ExportFile[] => {
    const strips = (side: number, progress?: Progress): Generator<Int32Array> =>
      stripsOf(cave(), map, side, range, progress);
    const header = { width: sides.png, height: sides.png, format: 'grey16' } as const;
    return [
      {
        name: `${stem}.${map}.png`,
        level: level.id,
        chunks: (progress) => encodePng(header, strips(sides.png, progress)),
      },
      {
        name: `${stem}.${map}.raw`,
        level: level.id,
        chunks: (progress) => strips(sides.raw, progress).map((strip) => new Uint8Array(new Uint16Array(strip).buffer)),
      },
    ];
  });
  return [...maps, textFile(`${stem}.heightmap.json`, () => jsonText(settingsOf(level, range, sides)), level.id)];
}

export const exportHeightmap: Exporter = ({ levels }) => levels.flatMap(levelFiles);
