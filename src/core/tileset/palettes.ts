/** Each ramp runs from deepest shadow to brightest light. */
export interface Palette {
  id: string;
  name: string;
  rock: readonly string[];
  floor: readonly string[];
}

export const PALETTES: readonly Palette[] = [
  {
    id: 'limestone',
    name: 'Limestone',
    rock: ['#121014', '#262126', '#453a37', '#6f5d4e', '#a38b6d'],
    floor: ['#33261f', '#6b513a', '#a4835b', '#c6a676', '#e6cd9f'],
  },
  {
    id: 'sandstone',
    name: 'Sandstone',
    rock: ['#190e0f', '#371a18', '#652e21', '#9c5030', '#d08550'],
    floor: ['#442218', '#87502e', '#c4884f', '#e0ab6c', '#f7d69c'],
  },
  {
    id: 'basalt',
    name: 'Basalt',
    rock: ['#0b0c10', '#191c24', '#2e3440', '#4d5666', '#7f8a9b'],
    floor: ['#1e2027', '#42454e', '#6f7179', '#8f9094', '#bdbcb8'],
  },
  {
    id: 'moss',
    name: 'Moss',
    rock: ['#0c110f', '#19241f', '#2f4033', '#526549', '#88996b'],
    floor: ['#1d2617', '#42522a', '#728545', '#95a65c', '#c8d08c'],
  },
  {
    id: 'ice',
    name: 'Ice',
    rock: ['#090f1c', '#132440', '#23466e', '#4679a3', '#93c4de'],
    floor: ['#243a58', '#577ca0', '#94b9d1', '#bcd8e6', '#f0f9fc'],
  },
];
