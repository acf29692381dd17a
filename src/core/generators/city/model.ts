import type { ModelGenerator, ModelMarker } from '../kit/model.ts';
import { buildingUnder, GORILLA_NAMES } from './blocks.ts';
import { cityGenerator, type Box, type City } from './city.ts';
import { drawCity } from './draw.ts';
import { cityParts } from './mesh.ts';

export function gorillaMarker(city: City, side: number, box: Box): ModelMarker {
  const name = GORILLA_NAMES[side]!;
  return { id: `gorilla-${side + 1}`, type: 'gorilla', name, color: city.colors.gorilla, ...box };
}

export const cityModel: ModelGenerator<City> = {
  ...cityGenerator,
  keptIn: 'cities',
  draw: drawCity,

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
