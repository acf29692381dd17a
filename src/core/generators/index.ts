export { generateCave } from './cave/cave.ts';
export type { CaveSettings } from './cave/settings.ts';
export { generateCity, type Building, type City } from './city/city.ts';
export type { CitySettings } from './city/settings.ts';
export type { Recipe } from './generator.ts';
export { FLOOR_TILES, towerFloor, type FloorMap } from './tower/floors.ts';
export type { TowerSettings } from './tower/settings.ts';
export { generateTower, type Tier, type Tower } from './tower/tower.ts';
