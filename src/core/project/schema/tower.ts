import * as z from 'zod';
import { LIMITS } from './limits.ts';
import { SettingGroup } from './settings.ts';

export const GRIDS = ['3x3', '3x4', '3x5', '4x3', '4x4', '4x5', '5x3', '5x4', '5x5'] as const;
export const PLACEMENTS = ['bundled', 'spiral'] as const;

const size = new SettingGroup('Size');
const form = new SettingGroup('Form');

export const towerSettingsSchema = z.object({
  width: size.whole('Width', 9, 256, 'Cells from west to east, before rounding to whole squares.', 128),
  depth: size.whole('Depth', 9, 256, 'Cells from north to south, before rounding to whole squares.', 128),
  floors: size.whole('Floors', 2, LIMITS.floors, 'Floors in the tallest tier.', 200),
  floorHeight: size.whole('Floor height', 1, 8, 'Cells from one floor to the next.'),
  preset: form.choice(
    'Preset',
    ['none', 'willis'],
    'The nine tubes of the Willis Tower, in place of a generated form.',
  ),
  grid: form.choice('Grid', GRIDS, 'Columns by rows of square tubes.'),
  placement: form.choice('Placement', PLACEMENTS, 'Whether the tubes step down around the core or wind about it.'),
  tiers: form.whole(
    'Tiers',
    2,
    10,
    'The number of heights at which tubes end. Under 4 only with too few floors to end on.',
  ),
  exponent: form.real('Exponent', 1, 10, 'Higher puts more of the tubes in the low tiers.'),
  crown: form.whole('Crown', 0, 3, 'Tubes that reach the top. With 0, the curve decides.'),
  lowestTier: form.whole('Lowest tier', 20, 50, 'Where the lowest tier ends, in percent of the floors.'),
  spacing: form.real('Spacing', 0.25, 4, 'Under 1 bunches the tier tops high, and over 1 low.'),
});

export type TowerSettings = z.output<typeof towerSettingsSchema>;
export type GridName = (typeof GRIDS)[number];
export type Placement = (typeof PLACEMENTS)[number];
