import { createCanvas } from '@napi-rs/canvas';
// Draws tileset-layouts.png: node docs/images/tileset-layouts.ts
import { writeFileSync } from 'node:fs';
import { NEIGHBOURS } from '../../src/core/scene/tiling/blob.ts';
import { FLOOR, TILESET_LAYOUTS, type TilesetLayout } from '../../src/core/scene/tiling/layouts.ts';

const [TILE, GAP, WIDTH] = [24, 24, 860];
const [ROCK, OPEN] = ['#453a37', '#e6cd9f'];
const canvas = createCanvas(WIDTH, 394);
const context = canvas.getContext('2d');

function fill(color: string, x: number, y: number, width: number, height = width): void {
  context.fillStyle = color;
  context.fillRect(x, y, width, height);
}

function drawTile({ joins }: TilesetLayout, mask: number, left: number, top: number): void {
  if (mask < FLOOR) return;
  fill(OPEN, left, top, TILE);
  if (mask === FLOOR) return;
  const part = joins === 'corners' ? TILE / 2 : TILE / 3;
  const draw = (dx: number, dy: number): void =>
    fill(ROCK, left + ((dx + 1) * (TILE - part)) / 2, top + ((dy + 1) * (TILE - part)) / 2, part);
  if (joins !== 'corners') draw(0, 0);
  for (const [bit, [dx, dy]] of NEIGHBOURS.entries()) if ((mask >> bit) & 1) draw(dx, dy);
}

fill('white', 0, 0, canvas.width, canvas.height);
context.font = '12px sans-serif';
let [left, top] = [GAP / 2, 28];
for (const layout of TILESET_LAYOUTS) {
  const width = Math.max(layout.columns * (TILE + 1), Math.ceil(context.measureText(layout.name).width));
  if (left + width > WIDTH) [left, top] = [GAP / 2, top + 180];
  context.fillStyle = 'black';
  context.fillText(layout.name, left, top - 8);
  for (const [cell, mask] of layout.cells.entries()) {
    drawTile(
      layout,
      mask,
      left + (cell % layout.columns) * (TILE + 1),
      top + Math.floor(cell / layout.columns) * (TILE + 1),
    );
  }
  left += width + GAP;
}
writeFileSync(new URL('tileset-layouts.png', import.meta.url), canvas.toBuffer('image/png'));
