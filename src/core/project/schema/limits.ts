import { InputError } from '../../base/errors.ts';

export const LIMITS = {
  levelSide: 4096,
  shapes: 200_000,
  points: 2_000_000,
  handTiles: 500_000,
  props: 200_000,
  /** Things of any kind that the copies of prefabs stand for. */
  copied: 500_000,
  prefabDepth: 16,
  fileBytes: 128 * 1024 * 1024,
  importedPixels: 100_000_000,
  /** Of one import from another editor, in all. */
  importedFiles: 10_000,
  importedBytes: 512 * 1024 * 1024,
  importedCells: 100_000_000,
  exportedPixels: 1_000_000_000,
  /** A project's own. With the built-in ones, a cell's material fits in a byte. */
  materials: 200,
  /** Times a sprite's size. */
  leastPropScale: 0.001,
  propScale: 1000,
  /** Cells that a prop's light reaches. */
  propLight: 32,
  /** Of one scatter, and the sprites of one of its parts. */
  scatterParts: 64,
  /** Cells that a marker's light reaches, whatever its radius. */
  lightRadius: 64,
  /** Of one level. */
  labels: 10_000,
  backdrops: 64,
  labelLetters: 4000,
  /** Cells. */
  leastLabelSize: 0.05,
  labelSize: 256,
  leastBackdropSide: 0.01,
  parallax: 100,
  floors: 1000,
  tileSize: 256,
  /** Pixels a side, of a sheet and of one of its tiles. */
  sheetSide: 8192,
  sheetTile: 1024,
  /** Cells from the centre of a rule's pattern. */
  ruleReach: 8,
  /** Lists and objects inside each other, in a file. */
  nesting: 100,
  /** Cells. Beyond this a double can no longer place an edge to a thousandth of a cell. */
  coordinate: 1e9,
} as const;

/** The limits that are counted over a whole project, and what users call each. */
export const COUNTED = [
  ['shapes', 'shapes'],
  ['points', 'points'],
  ['handTiles', 'hand tiles'],
  ['props', 'props'],
] as const;

const MEGABYTE = 1024 * 1024;

export function checkFileSize(fileName: string, bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  const size = Math.ceil(bytes / MEGABYTE);
  throw new InputError(
    `${fileName}: It takes ${size} MB, and the limit for a file is ${LIMITS.fileBytes / MEGABYTE} MB.`,
  );
}
