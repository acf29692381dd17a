import { createCanvas, loadImage } from '@napi-rs/canvas';
// Draws cave-sheet.png: node docs/images/cave-sheet.ts
import { writeFileSync } from 'node:fs';
import { exportProject, generateCave } from '../../src/core/index.ts';
import { createProject } from '../../src/core/project/create.ts';

const [COLUMNS, ROWS, SCALE, GAP] = [3, 4, 4, 6];
const [WIDTH, HEIGHT] = [96 * SCALE, 72 * SCALE];
const canvas = createCanvas(COLUMNS * (WIDTH + GAP) - GAP, ROWS * (HEIGHT + GAP) - GAP);
const context = canvas.getContext('2d');
Object.assign(context, { font: 'bold 16px sans-serif', fillStyle: 'white' });

for (let index = 0; index < COLUMNS * ROWS; index++) {
  const seed = String(index + 1);
  const project = createProject(seed, generateCave({ seed }));
  const { files } = await exportProject(project, { format: 'png', scale: SCALE, markers: true });
  const [left, top] = [(index % COLUMNS) * (WIDTH + GAP), Math.floor(index / COLUMNS) * (HEIGHT + GAP)];
  context.drawImage(await loadImage(files[0]!.bytes), left, top);
  context.fillText(seed, left + 8, top + 20);
}
writeFileSync(new URL('cave-sheet.png', import.meta.url), canvas.toBuffer('image/png'));
