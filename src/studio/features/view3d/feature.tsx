import { Box } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { Command } from '../../state/command.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { useStudio, type Stage, type StudioState } from '../../state/store.ts';
import { CommandButton } from '../../widgets/Button.tsx';
import { WalkerMark } from './WalkerMark.tsx';

const CaveView = lazy(async () => ({ default: (await import('./CaveView.tsx')).CaveView }));

function toggle(id: string, label: string, key: string, placement: Stage['placement']): Command {
  const stage: Stage = { Component: CaveView, placement };
  const checked = (state: StudioState): boolean => state.stage === stage;
  const run = (): void => useStudio.setState((state) => ({ stage: checked(state) ? undefined : stage }));
  return { id, label, menu: 'View', group: '3d', keys: [key], icon: Box, checked, run };
}

function ViewButton(): ReactNode {
  const isAlone = useStudio(({ stage }) => stage?.Component === CaveView && stage.placement === 'instead');
  return (
    <CommandButton command={isAlone ? 'view3d.alone' : 'view3d.beside'} variant="quiet">
      3D
    </CommandButton>
  );
}

export const view3dFeature: StudioFeature = {
  commands: [
    toggle('view3d.beside', '3D view beside the canvas', '4', 'beside'),
    toggle('view3d.alone', '3D view alone', 'Shift+4', 'instead'),
  ],
  overlays: [WalkerMark],
  topBar: [ViewButton],
};
