import * as z from 'zod';
import { SettingGroup } from './settings.ts';

export const SKYLINES = ['random', 'rising', 'falling', 'peak', 'valley'] as const;

const skyline = new SettingGroup('Skyline');
const windows = new SettingGroup('Windows');
const gorillas = new SettingGroup('Gorillas');
const colors = new SettingGroup('Colours');

export const citySettingsSchema = z.object({
  width: skyline.whole('Width', 16, 16_384, 'Pixels across the picture. It must hold two buildings.', 1920),
  height: skyline.whole(
    'Height',
    16,
    4096,
    'Pixels from the top of the sky to the floor line. It must hold the tallest building, and its gorilla.',
    1080,
  ),
  skyline: skyline.choice('Skyline', SKYLINES, 'How the heights run from left to right.'),
  gap: skyline.whole('Gap', 0, 64, 'The least pixels between two buildings.'),
  minColumns: windows.whole('Min columns', 1, 24, 'Windows across the narrowest building.'),
  maxColumns: windows.whole('Max columns', 1, 24, 'Windows across the widest building.'),
  minRows: windows.whole('Min rows', 1, 48, 'Windows up the lowest building.'),
  maxRows: windows.whole('Max rows', 1, 48, 'Windows up the tallest building.'),
  windowWidth: windows.whole('Window width', 1, 32, 'Pixels across a window.'),
  windowHeight: windows.whole('Window height', 1, 32, 'Pixels up a window.'),
  marginX: windows.whole('Margin X', 0, 32, 'Pixels of wall left and right of a window, together.'),
  marginY: windows.whole('Margin Y', 0, 32, 'Pixels of wall above and below a window, together.'),
  litShare: windows.real('Lit share', 0, 1, 'The share of windows that are lit.'),
  gorillas: gorillas.boolean('Gorillas', 'Whether two gorillas stand on the roofs.'),
  gorillaSize: gorillas.whole('Gorilla size', 1, 120, 'Pixels across and up a gorilla.'),
  leftRoof: gorillas.whole('Left roof', 1, 3, 'The left gorilla’s building, counted from the left.'),
  rightRoof: gorillas.whole('Right roof', 1, 3, 'The right gorilla’s building, counted from the right.'),
  skyColor: colors.color('Sky', 'The colour of the sky.'),
  firstColor: colors.color('First building', 'One of the three colours of buildings.'),
  secondColor: colors.color('Second building', 'One of the three colours of buildings.'),
  thirdColor: colors.color('Third building', 'One of the three colours of buildings.'),
  litColor: colors.color('Lit window', 'The colour of a lit window.'),
  darkColor: colors.color('Dark window', 'The colour of a dark window.'),
  gorillaColor: colors.color('Gorilla', 'The colour of the gorillas.'),
});

export type CitySettings = z.output<typeof citySettingsSchema>;
export type Skyline = (typeof SKYLINES)[number];
