import { Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHover } from '../../commands/pointer.ts';
import { viewCentre } from '../../state/camera.ts';
import { grouped } from '../../state/command.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { hasSelection } from '../../state/selection.ts';
import { openedPrefab, useStudio } from '../../state/store.ts';
import { Button, CommandButton } from '../../widgets/Button.tsx';
import { PlayerSection } from './PlayerSection.tsx';
import { isPlaying, togglePlay } from './stage.ts';
import { StyleSection } from './StyleSection.tsx';

function PlayButton(): ReactNode {
  return useStudio(isPlaying) ? (
    <Button icon={Square} onClick={() => togglePlay()}>
      Stop
    </Button>
  ) : (
    <CommandButton command="play.start">Play</CommandButton>
  );
}

export const playFeature: StudioFeature = {
  commands: grouped({ menu: 'Level', group: 'play', enabled: (state) => !openedPrefab(state) }, [
    { id: 'play.start', label: 'Play', icon: Play, keys: ['T', 'F5'], worksInPlay: true, run: () => togglePlay() },
    {
      id: 'play.here',
      label: 'Play from here',
      keys: ['Shift+T', 'F6'],
      contextual: true,
      run: () => togglePlay(useHover.getState().pointer?.point ?? viewCentre()),
    },
  ]),
  topBar: [PlayButton],
  inspector: [
    { id: 'player', shows: (state) => !hasSelection(state), Component: PlayerSection },
    { id: 'style', shows: (state) => !hasSelection(state), Component: StyleSection },
  ],
};
