// Draws props.png: node docs/images/props.ts
import { createCanvas, ImageData } from '@napi-rs/canvas';
import { writeFileSync } from 'node:fs';
import { BUILT_IN_SPRITES } from '../../src/core/project/built-in-sprites.ts';
import { loadSpriteArt } from '../../src/core/scene/dressing/load-art.ts';
import { shrinkPng } from './shrink-png.ts';

const [WIDTH, SCALE, GAP] = [800, 32, 5];
const PANELS = [
  { look: 'stone', view: 'top', ground: '#cdb38a' },
  { look: 'stone', view: 'side', ground: '#403e5c' },
  { look: 'ink', view: 'top', ground: '#ffffff' },
  { look: 'tiles', view: 'side', ground: '#58566f' },
] as const;
const artOf = await loadSpriteArt({ pictures: [], tilesets: [] });

const panels = PANELS.map(({ look, view, ground }) => {
  const arts = BUILT_IN_SPRITES.map(({ name }) => artOf(name, look, { view, tileSize: 16 }));
  const rows: (typeof arts)[] = [];
  let taken = WIDTH;
  for (const art of arts.toSorted((a, b) => a.height - b.height)) {
    const width = art.width * SCALE + GAP;
    if (taken + width > WIDTH - 2 * GAP) {
      rows.push([]);
      taken = 0;
    }
    rows.at(-1)!.push(art);
    taken += width;
  }
  return { ground, rows, height: rows.reduce((sum, row) => sum + row.at(-1)!.height * SCALE + GAP, 0) };
});

const height = Math.max(...panels.map((panel) => panel.height)) + 4 * GAP;
const canvas = createCanvas(2 * WIDTH, 2 * height);
const context = canvas.getContext('2d');
context.imageSmoothingEnabled = false;
panels.forEach((panel, index) => {
  const [left, top] = [(index % 2) * WIDTH, Math.floor(index / 2) * height];
  context.fillStyle = panel.ground;
  context.fillRect(left, top, WIDTH, height);
  let bottom = top + Math.round((height - panel.height - GAP) / 2);
  for (const row of panel.rows) {
    bottom += row.at(-1)!.height * SCALE + GAP;
    let x = left + Math.round(row.reduce((free, art) => free - art.width * SCALE - GAP, WIDTH + GAP) / 2);
    for (const art of row) {
      const raster = art.picture(SCALE);
      const sprite = createCanvas(raster.width, raster.height);
      sprite
        .getContext('2d')
        .putImageData(new ImageData(new Uint8ClampedArray(raster.data), raster.width, raster.height), 0, 0);
      context.drawImage(sprite, x, bottom - art.height * SCALE, art.width * SCALE, art.height * SCALE);
      x += art.width * SCALE + GAP;
    }
  }
});
writeFileSync(new URL('props.png', import.meta.url), shrinkPng(canvas.toBuffer('image/png')));
