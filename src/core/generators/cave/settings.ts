import * as z from 'zod';
import { LIMITS } from '../../project/schema/limits.ts';
import { SettingGroup } from '../../project/schema/settings.ts';

const size = new SettingGroup('Size');
const character = new SettingGroup('Character');
const features = new SettingGroup('Features');
const play = new SettingGroup('Play');

const THEMES = ['none', 'wild', 'fungal', 'crystal', 'mine', 'crypt'] as const;

export const caveSettingsSchema = z.object({
  width: size.whole('Width', 16, LIMITS.levelSide, 'Cells across the level.', 256),
  height: size.whole('Height', 16, LIMITS.levelSide, 'Cells down the level.', 256),
  rooms: size.whole(
    'Rooms',
    2,
    5000,
    'Main rooms. At least 1.3 × the long side ÷ (the short side − 2), and at most one for 110 cells. Alcoves and side pockets come on top.',
    60,
  ),
  loops: character.real('Loops', 0, 1, 'The share of possible short cuts that are dug.'),
  winding: character.real('Winding', 0, 1, 'How far passages wander from a straight line.'),
  roughness: character.real('Roughness', 0, 1, 'How ragged the rock is.'),
  lakes: features.real('Lakes', 0, 1, 'The share of natural rooms that hold a lake.'),
  rivers: features.whole('Rivers', 0, 100, 'Rivers that run from room to room.', 6),
  lava: features.real('Lava', 0, 1, 'The share of natural rooms that hold a pool of lava.'),
  ruins: features.real('Ruins', 0, 1, 'The share of larger rooms that are built of masonry.'),
  theme: features.choice('Theme', THEMES, 'Dresses and lights the cave. It changes none of the rock.'),
  view: play.choice(
    'View',
    ['top', 'side'],
    'How the level is seen. From the side it gets ladders and platforms, and no lakes, rivers or lava.',
  ),
  locks: play.whole('Locks', 0, 8, 'The most locked doors on the way to the exit. Each has its key before it.'),
});

export type Theme = (typeof THEMES)[number];
export type CaveSettings = z.output<typeof caveSettingsSchema>;
