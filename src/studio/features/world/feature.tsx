import { ArrowLeftRight, Layers, LayoutDashboard } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { markerKind } from '../../../core/editing/objects/marker-kind.ts';
import { leadingTo, makeTwoWay, waysOf } from '../../../core/editing/world/exits.ts';
import { hasTrait } from '../../../core/project/marker-traits.ts';
import { counted } from '../../../core/project/names.ts';
import type { Marker } from '../../../core/project/schema/marker.ts';
import type { Placement } from '../../../core/project/schema/placement.ts';
import { focusCanvas } from '../../commands/focus.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { edit } from '../../state/history.ts';
import { notify } from '../../state/notify.ts';
import { hasSelection, selectedOf } from '../../state/selection.ts';
import { currentLevel, NOTHING, studio, useStudio, type Stage, type StudioState } from '../../state/store.ts';
import { CommandButton } from '../../widgets/Button.tsx';
import { chooseMarker } from '../markers/MarkerFinder.tsx';
import { placedKind } from '../placing/kind.ts';
import { enterNeighbour, neighbourAt } from './entering.ts';
import { ExitSection } from './ExitSection.tsx';
import { WorldSection } from './WorldSection.tsx';

const Neighbours = lazy(async () => ({ default: (await import('./Neighbours.tsx')).Neighbours }));

const WORLD_VIEW: Stage = {
  Component: lazy(async () => ({ default: (await import('./WorldView.tsx')).WorldView })),
  placement: 'instead',
};

function showsWorld({ stage }: StudioState): boolean {
  return stage === WORLD_VIEW;
}

function toggleWorldView(): void {
  useStudio.setState(showsWorld(studio()) ? { stage: undefined } : { stage: WORLD_VIEW, selection: NOTHING });
  requestAnimationFrame(focusCanvas);
}

function isInWorld(state: StudioState): boolean {
  return currentLevel(state).world !== undefined;
}

function NeighboursIfAny(): ReactNode {
  return <Suspense>{useStudio(isInWorld) && <Neighbours />}</Suspense>;
}

function WorldButton(): ReactNode {
  return <CommandButton command="view.world" />;
}

function selectedExit(state: StudioState): Marker | undefined {
  return state.selection.size === 1 ? selectedOf(markerKind, state).find((each) => hasTrait(each, 'exit')) : undefined;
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
    onChoose: (level, marker) =>
      edit('Make two-way', (project) => {
        const led = new Map([[exit.id, leadingTo(exit, { level, marker })]]);
        const levels = project.levels.map((each) =>
          each.markers.includes(exit) ? markerKind.replace(each, led) : each,
        );
        return makeTwoWay({ ...project, levels }, exit.id);
      }),
  });
}

function selectedTower(state: StudioState): Placement | undefined {
  if (state.selection.size !== 1 || currentLevel(state).view !== 'top') return undefined;
  return selectedOf(placedKind, state).find(({ source }) => state.project.towers.some(({ id }) => id === source));
}

async function turnTowerIntoLevels(): Promise<void> {
  const [{ levelId, project: before }, { id }] = [studio(), selectedTower(studio())!];
  const { turnIntoLevels } = await import('../../../core/editing/world/tower-levels.ts');
  if (studio().project !== before || !edit('Turn into levels', (project) => turnIntoLevels(project, levelId, id)))
    return;
  const added = studio().project.levels.length - before.levels.length;
  notify(`This level is the ground floor, and stairs in the core lead to ${counted(added, 'more level')}.`);
}

export const worldFeature: StudioFeature = {
  commands: [
    {
      id: 'view.world',
      label: 'World view',
      menu: 'View',
      group: 'world',
      keys: ['5'],
      icon: LayoutDashboard,
      checked: showsWorld,
      run: toggleWorldView,
    },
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
    {
      id: 'placed.toLevels',
      label: 'Turn into levels',
      menu: 'Level',
      group: 'parts',
      submenu: 'Cities and towers',
      icon: Layers,
      contextual: true,
      enabled: (state) => selectedTower(state) !== undefined,
      run: turnTowerIntoLevels,
    },
  ],
  overlays: [NeighboursIfAny],
  clicks: [
    ({ point }) => {
      const neighbour = neighbourAt(point);
      return neighbour && (() => enterNeighbour(neighbour));
    },
  ],
  inspector: [
    { id: 'world', shows: (state) => !hasSelection(state) && isInWorld(state), Component: WorldSection },
    { id: 'exit', shows: (state) => selectedExit(state) !== undefined, Component: ExitSection },
  ],
  topBar: [WorldButton],
};
