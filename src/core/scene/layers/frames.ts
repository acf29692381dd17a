import type { Sheet, TileAddress } from '../../project/schema/sheet.ts';
import { detailsOf, hasTile, type TileArt } from './art-sheet.ts';

export interface Frame<Tile = TileAddress> {
  tile: Tile;
  /** Milliseconds. */
  duration: number;
}

/** The animation of a tile, if it has one. Frames that its sheet no longer has are left out. */
export function framesOf({ sheet, tile }: Pick<TileArt, 'sheet' | 'tile'>): Frame[] | undefined {
  const frames = detailsOf(sheet, tile)?.frames?.filter((frame) => hasTile(sheet, frame.tile));
  return frames?.length ? frames : undefined;
}

export function hasFrames({ tiles }: Pick<Sheet, 'tiles'>): boolean {
  return tiles.some(({ frames }) => frames);
}

export function periodOf(frames: readonly Frame[]): number {
  return frames.reduce((sum, { duration }) => sum + duration, 0);
}

/** What shows at a time, and until when. All animations start together, at 0 milliseconds. */
export function frameAt(frames: readonly Frame[], time: number): { tile: TileAddress; until: number } {
  let until = time - (time % periodOf(frames));
  const { tile } = frames.find(({ duration }) => (until += duration) > time) ?? frames.at(-1)!;
  return { tile, until };
}

export function artAt(art: TileArt, time: number): TileArt {
  const frames = framesOf(art);
  return frames ? { ...art, tile: frameAt(frames, time).tile } : art;
}
