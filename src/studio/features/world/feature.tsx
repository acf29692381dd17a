import { Layers, LayoutDashboard } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { counted } from '../../../core/project/names.ts';
import type { Placement } from '../../../core/project/schema/placement.ts';
import { focusCanvas } from '../../commands/focus.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { edit } from '../../state/history.ts';
import { notify } from '../../state/notify.ts';
import { hasSelection, openLevel, selectedOf } from '../../state/selection.ts';
import {
  currentLevel,
  NOTHING,
  openedPrefab,
  studio,
  useStudio,
  type Stage,
  type StudioState,
} from '../../state/store.ts';
import { CommandButton } from '../../widgets/Button.tsx';
import { placedKind } from '../placing/kind.ts';
import { enterNeighbour, neighbourAt } from './entering.ts';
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
  // A prefab may be open, and it has no place.
  const { project, levelId } = studio();
  if (!project.levels.some(({ id }) => id === levelId)) openLevel(project.levels[0]!.id);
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

function selectedTower(state: StudioState): Placement | undefined {
  if (state.selection.size !== 1 || openedPrefab(state) || currentLevel(state).view !== 'top') return undefined;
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
      enabled: (state) => !openedPrefab(state),
      checked: showsWorld,
      run: toggleWorldView,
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
  inspector: [{ id: 'world', shows: (state) => !hasSelection(state) && isInWorld(state), Component: WorldSection }],
  topBar: [WorldButton],
};
