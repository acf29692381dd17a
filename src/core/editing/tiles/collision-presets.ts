import type { SheetGrid } from '../../scene/layers/art-sheet.ts';

export type Polygon = [number, number][];

/** Corners in halves of a tile: "02" is the bottom left. */
const PRESETS = {
  'Whole tile': '00 20 22 02',
  'Bottom half': '01 21 22 02',
  'Top half': '00 20 21 01',
  'Left half': '00 10 12 02',
  'Right half': '10 20 22 12',
  'Slope up': '20 22 02',
  'Slope down': '00 22 02',
  'Gentle slope up, low part': '21 22 02',
  'Gentle slope up, high part': '01 20 22 02',
  'Gentle slope down, high part': '00 21 22 02',
  'Gentle slope down, low part': '01 22 02',
  'Ceiling, rising': '00 20 02',
  'Ceiling, falling': '00 20 22',
};

export function collisionPresets({ tileWidth, tileHeight }: SheetGrid): { name: string; polygon: Polygon }[] {
  return Object.entries(PRESETS).map(([name, corners]) => ({
    name,
    polygon: corners.split(' ').map(([x, y]) => [(Number(x) * tileWidth) / 2, (Number(y) * tileHeight) / 2]),
  }));
}
