import { mixColors } from '../../base/color.ts';
import type { Part } from '../../base/mesh.ts';
import { buildingUnder, forEachWindow, GORILLA_NAMES, streetInTiles } from '../city/blocks.ts';
import type { Box, City } from '../city/city.ts';
import { gorillaFills, skyFills } from '../city/draw.ts';
import { cityParts } from '../city/mesh.ts';
import { rectangle, scaledFills, type Fill } from '../kit/drawing.ts';
import { clearingAround, corners, laidBack, SIDE_DEPTH, type Placer } from './layout.ts';

// At a scale of 1, a window block is one cell across.

function leastScale({ buildings }: City): number {
  return 1 / Math.min(...buildings.map(({ columns }) => columns));
}

function lotsOf(city: City, scale: number): { x: number; width: number; tall: number }[] {
  const { lefts } = streetInTiles(city);
  return city.buildings.map(({ columns, height }, index) => {
    const [x, right] = [Math.round(lefts[index]! * scale), Math.round((lefts[index]! + columns) * scale)];
    return { x, width: right - x, tall: Math.max(1, Math.round((height * scale) / city.window.pitchX)) };
  });
}

function wallFills(city: City, walls: Box[], inset: number): Fill[] {
  return walls.flatMap((box, index) => {
    const { color } = city.buildings[index]!;
    return [
      { color: mixColors(color, '#000000', 0.45), polygons: [corners(box)] },
      { color, polygons: [corners(box, inset)] },
    ];
  });
}

function windowFills(city: City, walls: Box[]): Fill[] {
  const fills = [city.colors.dark, city.colors.lit].map((color): Fill => ({ color, polygons: [] }));
  walls.forEach(({ x, y, width, height }, index) =>
    forEachWindow(city, index, (lit, pane) =>
      fills[lit]!.polygons.push(
        rectangle(x + pane.x * width, y + pane.y * height, pane.width * width, pane.height * height),
      ),
    ),
  );
  return fills;
}

export const cityFromSide: Placer<City> = {
  size: (city) => ({ width: streetInTiles(city).width, height: Math.ceil(city.height / city.window.pitchX) }),
  leastScale,
  lay(city, scale) {
    const cellsAPixel = scale / city.window.pitchX;
    const natural = cityFromSide.size(city);
    const size = { width: Math.round(natural.width * scale), height: Math.round(natural.height * scale) };
    const walls = lotsOf(city, scale).map(({ x, width, tall }) => ({ x, y: size.height - tall, width, height: tall }));
    const gorillas = city.gorillas.map((gorilla, side) => {
      const roof = walls[buildingUnder(city, gorilla)]!;
      const length = Math.min(roof.width, Math.max(1, gorilla.width * cellsAPixel));
      const box = { x: roof.x + (roof.width - length) / 2, y: roof.y - length, width: length, height: length };
      return { ...box, type: 'gorilla', name: GORILLA_NAMES[side]! };
    });
    // Rounding can lift a roof, and its gorilla, above the sky's own top.
    const top = Math.floor(Math.min(0, ...[...walls, ...gorillas].map(({ y }) => y - 1)));
    const clearing = { x: 0, y: top, width: size.width, height: size.height - top };
    const sky = (): Fill[] => [
      { color: city.colors.sky, opacity: 0.75, polygons: [corners(clearing)] },
      ...scaledFills(skyFills(city), cellsAPixel, (size.width - city.width * cellsAPixel) / 2, 0),
    ];
    const paint = (cleared: boolean): Fill[] => [
      ...(cleared ? sky() : []),
      ...wallFills(city, walls, 0.08 * scale),
      ...windowFills(city, walls),
      ...gorillas.flatMap(({ x, y, width }, side) => {
        const sprite = gorillaFills({ x: 0, y: 0, width: 30, height: 30 }, city.colors.gorilla, side === 1);
        return scaledFills(sprite, width / 30, x, y);
      }),
    ];
    const blocks = walls.map(({ x, width, height }) => {
      return { x, z: -SIDE_DEPTH / 2, width, depth: SIDE_DEPTH, bottom: 0, top: height };
    });
    const parts = (): Part[] => laidBack(cityParts(city, blocks), size.height);
    return { ...size, clearing, floors: [], walls, markers: gorillas, paint, parts };
  },
};

/** A row of square buildings with their fronts in line. The gorillas are out of reach on the roofs, and left out. */
export const cityFromAbove: Placer<City> = {
  size: (city) => ({
    width: streetInTiles(city).width,
    height: Math.max(...city.buildings.map(({ columns }) => columns)),
  }),
  leastScale,
  lay(city, scale) {
    const lots = lotsOf(city, scale);
    const size = { width: lots.at(-1)!.x + lots.at(-1)!.width, height: Math.max(...lots.map(({ width }) => width)) };
    const walls = lots.map(({ x, width }) => ({ x, y: size.height - width, width, height: width }));
    const blocks = walls.map(({ x, y, width }, index) => {
      return { x, z: y, width, depth: width, bottom: 0, top: lots[index]!.tall };
    });
    return {
      ...size,
      clearing: clearingAround(size, 'top'),
      floors: [],
      walls,
      markers: [],
      paint: () => wallFills(city, walls, 0.3 * scale),
      parts: () => cityParts(city, blocks),
    };
  },
};
