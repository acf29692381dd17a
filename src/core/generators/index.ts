export { generateCave } from './cave/cave.ts';
export type { CaveSettings } from './cave/settings.ts';
export { generateCity, type Building, type City } from './city/city.ts';
export type { CitySettings } from '../project/schema/city.ts';
export type { Recipe } from './kit/generator.ts';
export { FLOOR_TILES, towerFloor, type FloorMap } from './tower/floors.ts';
export type { TowerSettings } from '../project/schema/tower.ts';
export { generateTower, type Tier, type Tower } from './tower/tower.ts';
