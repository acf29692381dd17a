import { mixColors } from '../../base/color.ts';
import { rectangle, type Drawing, type Fill } from '../kit/drawing.ts';
import type { Box, City } from './city.ts';
import { BANANA, GORILLA, spriteRectangles, spriteSize, SUN } from './sprites.ts';

const YELLOW = '#fcfe54';

function windowsIn({ buildings, window: pane }: City, state: number): number[][] {
  const found: number[][] = [];
  for (const { x, y, columns, windows } of buildings) {
    windows.forEach((lit, index) => {
      if (lit !== state) return;
      const left = x + pane.x + (index % columns) * pane.pitchX;
      found.push(rectangle(left, y + pane.y + Math.floor(index / columns) * pane.pitchY, pane.width, pane.height));
    });
  }
  return found;
}

export function gorillaFills(box: Box, fur: string, mirrored: boolean): Fill[] {
  const colors = {
    '#o+x': fur,
    o: mixColors(fur, '#401000', 0.45),
    '+': mixColors(fur, '#ffffff', 0.45),
    x: '#201028',
  };
  return Object.entries(colors).map(([marks, color]) => ({
    color,
    polygons: spriteRectangles(GORILLA, marks, box, mirrored),
  }));
}

/** The sun, and a banana on its way from the left gorilla, each only where it is clear of the skyline. */
export function skyFills({ width, buildings, gorillas, colors }: City): Fill[] {
  const skyline = Math.min(...buildings.map(({ y }) => y), ...gorillas.map(({ y }) => y));
  const sun = { ...spriteSize(SUN), x: Math.floor((width - spriteSize(SUN).width) / 2), y: 12 };
  if (sun.x < 0 || sun.y + sun.height >= skyline) return [];
  const fills = [
    { color: YELLOW, polygons: spriteRectangles(SUN, '#x', sun) },
    { color: colors.sky, polygons: spriteRectangles(SUN, 'x', sun) },
  ];
  const [left, right] = gorillas;
  if (!left || !right) return fills;
  const banana = { ...spriteSize(BANANA), x: left.x + (right.x - left.x) * 0.3, y: skyline - 44 };
  if (banana.y <= sun.y + sun.height) return fills;
  return [
    ...fills,
    { color: YELLOW, polygons: spriteRectangles(BANANA, '#', banana) },
    { color: '#aa5500', polygons: spriteRectangles(BANANA, 'o', banana) },
  ];
}

export function drawCity(city: City): Drawing {
  const { width, height, colors } = city;
  const walls = Array.from(
    Map.groupBy(city.buildings, ({ color }) => color),
    ([color, boxes]) => ({
      color,
      polygons: boxes.map((box) => rectangle(box.x, box.y, box.width, box.height)),
    }),
  );
  const fills = [
    { color: colors.sky, polygons: [rectangle(0, 0, width, height)] },
    ...skyFills(city),
    ...walls,
    { color: colors.dark, polygons: windowsIn(city, 0) },
    { color: colors.lit, polygons: windowsIn(city, 1) },
    ...city.gorillas.flatMap((box, index) => gorillaFills(box, colors.gorilla, index === 1)),
  ];
  return { width, height, pixelArt: true, fills };
}
