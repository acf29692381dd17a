// A terrain says which sides and corners of which tiles are a material. It tiles nothing itself: it only writes rules.
import type { TileAddress } from '../../project/schema/sheet.ts';
import type { CellTest, Rule, RuleGroup, Terrain } from '../../project/schema/tileset.ts';
import { BLOB_MASKS, blobMask, CORNERS, NEIGHBOURS, SIDES } from './blob.ts';

type Marked = Terrain['tiles'][number];

/** For each quarter of a tile, row by row: the bit of its corner, and those of the two sides beside it. */
const QUARTERS = [
  { corner: 128, sides: 65 },
  { corner: 2, sides: 5 },
  { corner: 32, sides: 80 },
  { corner: 8, sides: 20 },
];

const masksWithin = (bits: number): number[] =>
  Array.from({ length: 256 }, (_, mask) => mask).filter((mask) => (mask & ~bits) === 0);

/** The masks that each mode tells apart, and what it makes of a tile's marks. */
const MODES: Record<Terrain['mode'], { masks: readonly number[]; read: (mask: number) => number }> = {
  blob: { masks: BLOB_MASKS, read: blobMask },
  quarters: { masks: BLOB_MASKS, read: blobMask },
  sides: { masks: masksWithin(SIDES), read: (mask) => mask & SIDES },
  corners: { masks: masksWithin(CORNERS).slice(1), read: (mask) => mask & CORNERS },
};

export function createRule(given: Pick<Rule, 'id' | 'sheet'> & Partial<Rule>): Rule {
  // Parsing would give the same defaults, but a terrain writes hundreds of rules.
  return {
    active: true,
    pattern: [],
    choices: [],
    seed: 0,
    chance: 1,
    modulo: [1, 1],
    phase: [0, 0],
    flipX: false,
    flipY: false,
    stops: true,
    pivot: [0, 0],
    offset: [0, 0],
    opacity: 1,
    ...given,
  };
}

/** Asks whether the neighbours in `asked` are alike as `mask` has it. By default, all that a blob mask depends on. */
export function neighbourTests(
  mask: number,
  [like, unlike]: [like: Omit<CellTest, 'at'>, unlike: Omit<CellTest, 'at'>],
  asked = SIDES | blobMask(mask | CORNERS),
): CellTest[] {
  return NEIGHBOURS.flatMap(([right, down], bit): CellTest[] =>
    (asked >> bit) & 1 ? [{ at: [right, down], ...((mask >> bit) & 1 ? like : unlike) }] : [],
  );
}

/** A wrong side shows more than all four corners, and an edge where none belongs more than a missing one. */
function distance(wanted: number, drawn: number): number {
  let total = 0;
  for (let bit = 1; bit < 256; bit <<= 1)
    if ((wanted ^ drawn) & bit) total += (bit & SIDES ? 20 : 2) + (wanted & bit ? 1 : 0);
  return total;
}

/** The tiles that come nearest to a mask in the given bits. */
function nearest({ tiles, mode }: Terrain, mask: number, bits = 255): { tiles: Marked[]; distance: number } {
  const usable = tiles.filter(({ weight }) => weight > 0);
  const distances = usable.map((tile) => distance(mask & bits, MODES[mode].read(tile.mask) & bits));
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  return { tiles: usable.filter((_, index) => distances[index] === least), distance: least };
}

/** A whole tile or a quarter of one, and how far it is from what is wanted. */
interface Piece extends ReturnType<typeof nearest> {
  quarter?: number;
}

function piecesOf(terrain: Terrain, mask: number): Piece[] {
  const whole = nearest(terrain, mask);
  if (whole.distance === 0 || terrain.mode !== 'quarters') return [whole];
  return QUARTERS.map(({ corner, sides }, quarter) => {
    const right = nearest(terrain, mask, corner | sides);
    // Of the tiles whose quarter is right, those most like the whole, so that their middles meet.
    return { ...right, tiles: nearest({ ...terrain, tiles: right.tiles }, mask).tiles, quarter };
  });
}

function mirrored(mask: number): number {
  return NEIGHBOURS.reduce((image, _, bit) => image | (((mask >> bit) & 1) << ((8 - bit) % 8)), 0);
}

/** Many sheets draw only left edges. Where the piece for the mirrored mask is nearer, it is flipped and serves both. */
function piecesByMask(terrain: Terrain): Map<number, (Piece & { flipX: boolean })[]> {
  const own = new Map(MODES[terrain.mode].masks.map((mask) => [mask, piecesOf(terrain, mask)]));
  const twinOf = (mask: number, { quarter = 0 }: Piece): Piece => {
    const twins = own.get(mirrored(mask))!;
    return twins[quarter ^ 1] ?? twins[0]!;
  };
  const beats = (piece: Piece, other: Piece): boolean =>
    terrain.mode !== 'corners' &&
    (piece.distance < other.distance || (piece.quarter === undefined && other.quarter !== undefined));
  const kept = (mask: number, piece: Piece): (Piece & { flipX: boolean })[] =>
    beats(twinOf(mask, piece), piece) ? [] : [{ ...piece, flipX: beats(piece, twinOf(mask, piece)) }];
  return new Map(own.entries().map(([mask, pieces]) => [mask, pieces.flatMap((piece) => kept(mask, piece))]));
}

/** The masks that a terrain has no tile for. The nearest stands in for each. */
export function missingMasks(terrain: Terrain): number[] {
  const pieces = piecesByMask(terrain);
  const isWrong = (mask: number): boolean =>
    [...pieces.get(mask)!, ...pieces.get(mirrored(mask))!.filter(({ flipX }) => flipX)].some(
      (piece) => piece.distance > 0,
    );
  return MODES[terrain.mode].masks.filter(isWrong);
}

/** No two of them draw in the same place, and none stops, so that later groups show through clear pixels. */
export function terrainRules(id: string, terrain: Terrain, cellSize: number): Rule[] {
  const { material, joins, sheet, mode } = terrain;
  const ruleFor = (name: string, tiles: Marked[], rest: Partial<Rule>): Rule => {
    const choices = tiles.map(({ tile, weight }) => ({ tiles: [tile] as TileAddress[], weight }));
    return createRule({ id: `${id}/${name}`, sheet, choices, outside: material, stops: false, ...rest });
  };

  if (mode === 'corners') {
    // These tiles lie on the corners of cells, so a cell shows the opposite quarter of each of four.
    const half = cellSize >> 1;
    const masks = [...(nearest(terrain, 0).distance === 0 ? [0] : []), ...MODES.corners.masks];
    return masks.flatMap((mask) =>
      QUARTERS.map((_, place) => {
        const [right, down] = [place & 1, place >> 1];
        const pattern = QUARTERS.map(({ corner }, cell): CellTest => ({
          at: [right - 1 + (cell & 1), down - 1 + (cell >> 1)],
          [mask & corner ? 'is' : 'not']: [material],
        }));
        const offset: Rule['offset'] = [right * cellSize - half, down * cellSize - half];
        return ruleFor(`${mask}/${place}`, nearest(terrain, mask).tiles, { pattern, quarter: 3 - place, offset });
      }),
    );
  }

  const alike = [material, ...joins];
  return [...piecesByMask(terrain)].flatMap(([mask, pieces]) => {
    const pattern: CellTest[] = [
      { at: [0, 0], is: [material] },
      ...neighbourTests(mask, [{ is: alike }, { not: alike }], mode === 'sides' ? SIDES : undefined),
    ];
    return pieces.map(({ tiles, quarter, flipX }) =>
      quarter === undefined
        ? ruleFor(`${mask}`, tiles, { pattern, flipX })
        : ruleFor(`${mask}/${quarter}`, tiles, { pattern, quarter, flipX }),
    );
  });
}

/** A group's own rules, then those that its terrain writes. */
export function rulesOf({ id, rules = [], terrain }: RuleGroup, cellSizeOf: (sheet: string) => number): Rule[] {
  return terrain ? [...rules, ...terrainRules(id, terrain, cellSizeOf(terrain.sheet))] : rules;
}
