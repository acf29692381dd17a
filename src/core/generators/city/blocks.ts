import type { Box, City } from './city.ts';

/** Where each building starts when a window block is one tile, so that a gap is the nearest whole number of tiles. */
export function streetInTiles({ buildings, window: pane }: City): { lefts: number[]; gap: number; width: number } {
  const gaps = buildings.slice(1).map(({ x }, index) => x - buildings[index]!.x - buildings[index]!.width);
  const gap = Math.round(Math.min(...gaps) / pane.pitchX);
  let next = 0;
  const lefts = buildings.map(({ columns }) => (next += columns + gap) - columns - gap);
  return { lefts, gap, width: next - gap };
}

export function buildingUnder({ buildings }: City, gorilla: Box): number {
  return buildings.findLastIndex(({ x }) => x <= gorilla.x);
}

export const GORILLA_NAMES = ['Left gorilla', 'Right gorilla'];

/** Visits a building's windows, each as shares of the building's width and height from its top left. */
export function forEachWindow(city: City, index: number, visit: (lit: number, window: Box) => void): void {
  const { width, height, columns, windows } = city.buildings[index]!;
  const pane = city.window;
  windows.forEach((lit, at) =>
    visit(lit, {
      x: (pane.x + (at % columns) * pane.pitchX) / width,
      y: (pane.y + Math.floor(at / columns) * pane.pitchY) / height,
      width: pane.width / width,
      height: pane.height / height,
    }),
  );
}
