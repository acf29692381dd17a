import type { TileSheet } from '../../base/tile-sheet.ts';
import type { ModelGenerator } from '../kit/model.ts';
import { drawSheet, TILE_SIZE, type DrawnTile } from '../kit/sheet.ts';
import type { MapMarker } from '../kit/tile-map.ts';
import { buildingUnder, GORILLA_NAMES, streetInTiles } from './blocks.ts';
import { cityGenerator, type Box, type City } from './city.ts';
import { drawCity } from './draw.ts';
import { cityParts } from './mesh.ts';

/** The sky, then four tiles for each wall colour: dark and lit, and those two again at a building's left edge. */
function citySheet({ colors, window: pane }: City, walls: string[], id: string): TileSheet {
  const scaled = (size: number, pitch: number): number => Math.max(1, Math.round((size * TILE_SIZE) / pitch));
  const [width, height] = [scaled(pane.width, pane.pitchX), scaled(pane.height, pane.pitchY)];
  const whole = (color: string): DrawnTile['patches'][number] => [color, 0, 0, TILE_SIZE, TILE_SIZE];
  const blocks = walls.flatMap((wall) =>
    [0, 2].flatMap((seam) =>
      [colors.dark, colors.lit].map((light): DrawnTile => ({
        kind: 1,
        patches: [
          whole(wall),
          [colors.sky, 0, 0, seam, TILE_SIZE],
          [light, (TILE_SIZE - width) >> 1, (TILE_SIZE - height) >> 1, width, height],
        ],
      })),
    ),
  );
  const kinds = [
    { name: 'sky', color: colors.sky, solid: false },
    { name: 'building', color: walls[0]!, solid: true },
  ];
  return drawSheet(id, 'City', kinds, [{ kind: 0, patches: [whole(colors.sky)] }, ...blocks]);
}

function gorillaMarker(city: City, side: number, box: Box): MapMarker {
  const name = GORILLA_NAMES[side]!;
  return { id: `gorilla-${side + 1}`, type: 'gorilla', name, color: city.colors.gorilla, ...box, fields: [] };
}

export const cityModel: ModelGenerator<City> = {
  ...cityGenerator,
  keptIn: 'cities',
  draw: drawCity,

  tileMap(city, stem) {
    const { buildings, window: pane } = city;
    const walls = [...new Set(buildings.map(({ color }) => color))];
    const { lefts, gap, width } = streetInTiles(city);
    const height = Math.ceil(city.height / pane.pitchY);

    const cells = (): Uint16Array => {
      const grid = new Uint16Array(width * height).fill(1);
      buildings.forEach(({ columns, rows, color, windows }, index) => {
        windows.forEach((lit, at) => {
          const [column, row] = [at % columns, Math.floor(at / columns)];
          const seam = column === 0 && index > 0 && gap === 0 ? 2 : 0;
          grid[(height - rows + row) * width + lefts[index]! + column] = 2 + walls.indexOf(color) * 4 + seam + lit;
        });
      });
      return grid;
    };
    const markers = city.gorillas.map((gorilla, side) => {
      const index = buildingUnder(city, gorilla);
      const { columns, rows } = buildings[index]!;
      const size = { width: gorilla.width / pane.pitchX, height: gorilla.height / pane.pitchY };
      return gorillaMarker(city, side, { x: lefts[index]! + columns / 2, y: height - rows - size.height / 2, ...size });
    });
    return { width, height, sheet: citySheet(city, walls, stem), layers: [{ name: 'City', cells }], markers };
  },

  // A window block is one metre across, and a building is as deep as it is wide.
  solid(city) {
    const metres = (pixels: number): number => pixels / city.window.pitchX;
    const blocks = city.buildings.map(({ x, columns, height }) => {
      return { x: metres(x), z: -columns / 2, width: columns, depth: columns, bottom: 0, top: metres(height) };
    });
    const markers = city.gorillas.map((gorilla, side) => {
      const { x, width, top } = blocks[buildingUnder(city, gorilla)]!;
      return { ...gorillaMarker(city, side, { x: x + width / 2, y: 0, width: 0, height: 0 }), elevation: top };
    });
    return { parts: cityParts(city, blocks), markers };
  },
};
