import { useSyncExternalStore, type ReactNode } from 'react';
import { watchCommands } from '../commands/menus.ts';
import { currentTool, useHover } from '../commands/pointer.ts';
import { runCommand } from '../commands/registry.ts';
import { useBrushes } from '../features/drawing/brushes.ts';
import { useZoom } from '../state/camera.ts';
import { currentLevel, useStudio } from '../state/store.ts';
import { Button, CommandButton } from '../widgets/Button.tsx';
import { Tooltip } from '../widgets/Tooltip.tsx';
import { Contributed } from './Contributed.tsx';
import './status-bar.css';

function ToolHint(): ReactNode {
  useBrushes();
  return useSyncExternalStore(watchCommands, () => currentTool().hint());
}

function PointedCell(): ReactNode {
  return <span className="pointed-cell">{useHover(({ pointer }) => pointer?.point.map(Math.floor).join(', '))}</span>;
}

function SelectionCount(): ReactNode {
  const count = useStudio((state) => state.selection.size);
  return <output>{count > 0 && `${count.toLocaleString('en')} selected`}</output>;
}

function ZoomLevel(): ReactNode {
  const percent = (100 * useZoom()) / useStudio((state) => currentLevel(state).tileSize);
  return (
    <Tooltip text="Actual size" keys="Mod+0">
      <Button variant="quiet" className="zoom-level" onClick={() => runCommand('zoom.actual')}>
        {percent.toFixed(percent < 10 ? 1 : 0)}%
      </Button>
    </Tooltip>
  );
}

function CanvasControls(): ReactNode {
  return (
    <>
      <div className="button-group">
        <CommandButton command="view.snap" />
        <CommandButton command="view.grid" />
      </div>
      <div className="button-group">
        <CommandButton command="zoom.out" />
        <ZoomLevel />
        <CommandButton command="zoom.in" />
        <CommandButton command="zoom.level" />
      </div>
    </>
  );
}

export function StatusBar(): ReactNode {
  const showsCanvas = useStudio(({ stage }) => stage?.placement !== 'instead');
  return (
    <footer className="status-bar">
      <p id="tool-hint" className="grow truncate">
        {showsCanvas && <ToolHint />}
      </p>
      {showsCanvas && <PointedCell />}
      <SelectionCount />
      <Contributed to="statusBar" />
      {showsCanvas && <CanvasControls />}
    </footer>
  );
}
