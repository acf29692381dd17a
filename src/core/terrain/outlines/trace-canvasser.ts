import type { Canvasser } from '../canvasser/canvasser.ts';
import type { Region } from '../grid/cave-map.ts';
import { forEachChunk, wholeLevel, type Size } from '../grid/chunks.ts';
import { linkRegions } from './regions.ts';
import { traceChunk, type TracedChunk } from './trace-chunk.ts';

/** The regions where a canvasser's red channel is under 0.5, from 0, 0 to a size in whole cells. */
export function traceRegions(canvasser: Canvasser, size: Size): Region[] {
  const chunks: TracedChunk[] = [];
  forEachChunk(size, wholeLevel(size), (column, row) => chunks.push(traceChunk(canvasser, size, column, row)));
  return linkRegions(chunks, size);
}
