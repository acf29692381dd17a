import { buildingUnder, streetInTiles } from '../../generators/city/blocks.ts';
import type { City } from '../../generators/city/city.ts';
import { gorillaMarker } from '../../generators/city/model.ts';
import type { TileSheet } from '../layers/tile-sheet.ts';
import { drawSheet, sheetLayers, TILE_SIZE, type DrawnTile, type ModelScene } from './drawn-sheet.ts';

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

/** A tile for each window. Its sheet is its own, so it needs an id. */
export function cityScene(city: City, sheetId: string): ModelScene {
  const { buildings, window: pane } = city;
  const walls = [...new Set(buildings.map(({ color }) => color))];
  const { lefts, gap, width } = streetInTiles(city);
  const height = Math.ceil(city.height / pane.pitchY);

  const cells = (): Uint32Array => {
    const grid = new Uint32Array(width * height).fill(1);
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
    const box = { x: lefts[index]! + columns / 2, y: height - rows - size.height / 2, ...size };
    return { ...gorillaMarker(city, side, box), fields: [] };
  });
  const layers = sheetLayers({ name: 'City' }, citySheet(city, walls, sheetId), width, cells);
  return { width, height, tileSize: TILE_SIZE, layers, markers };
}
