import type { Bounds } from '../../base/bounds.ts';
import { rounded } from '../exporter/file.ts';
import type { ExportedScene } from '../exporter/format.ts';
import { quoted, vector } from './godot-text.ts';

function dictionary(entries: Iterable<readonly [key: string, spelt: string | number]>): string {
  return `{${Array.from(entries, ([key, value]) => `${quoted(key)}: ${value}`).join(', ')}}`;
}

/** What a game needs to play a level by Karst's rules, on the scene's root. Lengths are in pixels. */
export function playValues({ play, width, height, tileSize }: ExportedScene): string[] {
  if (!play) return [];
  const { view, player } = play;
  const pixels = (cells: number): number => rounded(cells * tileSize);
  const rect = ({ minX, minY, maxX, maxY }: Bounds): string =>
    `Rect2(${[minX, minY, maxX - minX, maxY - minY].map(pixels).join(', ')})`;
  const values = {
    view: quoted(view),
    tile_size: tileSize,
    size: vector(width, height, tileSize),
    player_size: vector(player.width, view === 'side' ? player.height : player.width, tileSize),
    player_speed: pixels(player.speed),
    player_jump: pixels(player.jump),
    player_step: pixels(play.stepHeight),
    doors: dictionary(play.doors.entries().map(([id, box]) => [id, rect(box)])),
    neighbours: dictionary(play.neighbours.map(({ stem, box }) => [`${stem}.tscn`, rect(box)])),
    walls: `[${play.walls.map(rect).join(', ')}]`,
    key_ids: `[${play.keyIds.map(quoted).join(', ')}]`,
    plain_types: `[${play.plainTypes.map(quoted).join(', ')}]`,
  };
  return [`metadata/karst_play = ${dictionary(Object.entries(values))}`];
}
