import { readFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { decodePng } from './pixels.ts';
import { findProgram, runProgram } from './programs.ts';

const RASTERIZER = findProgram('tmxrasterizer');
export const TILED = RASTERIZER && findProgram('tiled');

function run(program: string, map: string, args: string[]): Promise<string> {
  return runProgram(program, args, { QT_QPA_PLATFORM: 'offscreen', XDG_CONFIG_HOME: dirname(map) });
}

/** Tiled's own picture of a map, without its markers, as RGBA, after `time` milliseconds of animation. */
export async function renderInTiled(map: string, time = 0) {
  await run(RASTERIZER!, map, [
    '--no-smoothing',
    '--hide-layer',
    'Markers',
    '--advance-animations',
    String(time),
    map,
    `${map}.rendered.png`,
  ]);
  return decodePng(await readFile(`${map}.rendered.png`));
}

/** A map as Tiled understood it: loaded, then saved as JSON. */
export async function readInTiled(map: string) {
  await run(TILED!, map, ['--export-map', 'json', map, `${map}.saved.json`]);
  return JSON.parse(await readFile(`${map}.saved.json`, 'utf8'));
}
