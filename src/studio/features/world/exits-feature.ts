import { ArrowLeftRight } from 'lucide-react';
import { markerKind } from '../../../core/editing/objects/marker-kind.ts';
import { makeTwoWay, pairExitWith, waysOf } from '../../../core/editing/world/exits.ts';
import { hasTrait } from '../../../core/project/marker-traits.ts';
import type { Marker } from '../../../core/project/schema/marker.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { edit } from '../../state/history.ts';
import { selectedOf } from '../../state/selection.ts';
import { studio, type StudioState } from '../../state/store.ts';
import { chooseMarker } from '../markers/MarkerFinder.tsx';
import { ExitSection } from './ExitSection.tsx';

function selectedExit(state: StudioState): Marker | undefined {
  const isInLevel = state.project.levels.some(({ id }) => id === state.levelId);
  return isInLevel && state.selection.size === 1
    ? selectedOf(markerKind, state).find((each) => hasTrait(each, 'exit'))
    : undefined;
}

/** An exit that has nowhere to arrive yet asks for a marker. */
function pairSelectedExit(): void {
  const exit = selectedExit(studio())!;
  if (waysOf(studio().project).some(({ from, to }) => from.marker === exit && to.marker))
    return void edit('Make two-way', (project) => makeTwoWay(project, exit.id));
  chooseMarker({
    title: 'Choose the other end',
    likelyType: 'exit',
    without: studio().selection,
    onChoose: (level, marker) => edit('Make two-way', (project) => pairExitWith(project, exit, { level, marker })),
  });
}

export const exitsFeature: StudioFeature = {
  commands: [
    {
      id: 'exit.twoWay',
      label: 'Make two-way',
      menu: 'Level',
      group: 'parts',
      icon: ArrowLeftRight,
      contextual: true,
      enabled: (state) => selectedExit(state) !== undefined,
      run: pairSelectedExit,
    },
  ],
  inspector: [{ id: 'exit', shows: (state) => selectedExit(state) !== undefined, Component: ExitSection }],
};
