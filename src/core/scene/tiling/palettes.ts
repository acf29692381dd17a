/** Each ramp runs from deepest shadow to brightest light. */
export interface Palette {
  id: string;
  name: string;
  rock: readonly string[];
  floor: readonly string[];
  /** For the smooth cave in the stone look. */
  stone: StoneColors;
}

export type StoneColors = Record<'deepRock' | 'litRock' | 'shadedFloor' | 'litFloor', string>;

/** The blue that distance gives to the back wall of a side view. */
export const HAZE = '#454c70';

export const PALETTES: readonly Palette[] = [
  {
    id: 'limestone',
    name: 'Limestone',
    rock: ['#121014', '#262126', '#453a37', '#6f5d4e', '#a38b6d'],
    floor: ['#33261f', '#6b513a', '#a4835b', '#c6a676', '#e6cd9f'],
    stone: { deepRock: '#16151b', litRock: '#8e8380', shadedFloor: '#4a3632', litFloor: '#dec192' },
  },
  {
    id: 'sandstone',
    name: 'Sandstone',
    rock: ['#190e0f', '#371a18', '#652e21', '#9c5030', '#d08550'],
    floor: ['#442218', '#87502e', '#c4884f', '#e0ab6c', '#f7d69c'],
    stone: { deepRock: '#1d1013', litRock: '#c8764a', shadedFloor: '#5a2c20', litFloor: '#f0c084' },
  },
  {
    id: 'basalt',
    name: 'Basalt',
    rock: ['#0b0c10', '#191c24', '#2e3440', '#4d5666', '#7f8a9b'],
    floor: ['#1e2027', '#42454e', '#6f7179', '#8f9094', '#bdbcb8'],
    stone: { deepRock: '#0e0f15', litRock: '#76829a', shadedFloor: '#2a2c38', litFloor: '#b4b3b2' },
  },
  {
    id: 'moss',
    name: 'Moss',
    rock: ['#0c110f', '#19241f', '#2f4033', '#526549', '#88996b'],
    floor: ['#1d2617', '#42522a', '#728545', '#95a65c', '#c8d08c'],
    stone: { deepRock: '#0e1513', litRock: '#7f9078', shadedFloor: '#2a3a24', litFloor: '#b4c27a' },
  },
  {
    id: 'ice',
    name: 'Ice',
    rock: ['#090f1c', '#132440', '#23466e', '#4679a3', '#93c4de'],
    floor: ['#243a58', '#577ca0', '#94b9d1', '#bcd8e6', '#f0f9fc'],
    stone: { deepRock: '#0a1224', litRock: '#79b2dc', shadedFloor: '#38588a', litFloor: '#e2f1f8' },
  },
];

/** A level's smooth cave takes the colours of its tiles, or the first palette's if the tiles are the project's own. */
export function stoneColors(tileset: string): StoneColors {
  return (PALETTES.find(({ id }) => id === tileset) ?? PALETTES[0]!).stone;
}
