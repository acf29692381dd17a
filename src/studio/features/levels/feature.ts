import type { StudioFeature } from '../../state/feature.ts';
import { levelCommands } from './commands.ts';
import { LevelSection } from './LevelSection.tsx';
import { LevelActions, LevelsPanel } from './LevelsPanel.tsx';

export const levelsFeature: StudioFeature = {
  commands: levelCommands,
  docked: [{ id: 'levels', title: 'Levels', Component: LevelsPanel, Actions: LevelActions }],
  inspector: [{ id: 'level', shows: ({ selection }) => selection.size === 0, Component: LevelSection }],
};
