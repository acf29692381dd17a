export const TOWER_COLORS = {
  wall: '#7d93ad',
  glass: '#4c6280',
  shadedWall: '#46566e',
  shadedGlass: '#27334a',
  roof: '#c9d4dc',
  core: '#e2533f',
};
