import { Suspense, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { LevelCanvas } from '../canvas/LevelCanvas.tsx';
import { currentTool } from '../commands/pointer.ts';
import { useStudio } from '../state/store.ts';
import { Guarded } from '../widgets/Guarded.tsx';
import { Contributed } from './Contributed.tsx';
import { EmptyHint } from './EmptyHint.tsx';
import { Minimap } from './Minimap.tsx';
import './workspace.css';

function ToolOptions(): ReactNode {
  const { id, Options } = useStudio(currentTool);
  return (
    <section className="tool-options" aria-label="Tool options">
      <Guarded key={id} name="This bar">
        {Options && <Options />}
      </Guarded>
    </section>
  );
}

/** The canvas, and whatever stands beside it or in its place. */
export function Workspace(): ReactNode {
  const stage = useStudio((state) => state.stage);
  const showsCanvas = stage?.placement !== 'instead';
  return (
    <div className="workspace">
      {showsCanvas && <ToolOptions />}
      {showsCanvas && <Contributed to="banners" />}
      <Group className="grow">
        {showsCanvas && (
          <Panel id="canvas" minSize={160} className="stage">
            <LevelCanvas />
            <Guarded name="The minimap" floating>
              <Minimap />
            </Guarded>
            <EmptyHint />
          </Panel>
        )}
        {stage && showsCanvas && <Separator className="divider" aria-label="Resize the canvas" />}
        {stage && (
          <Panel id="stage" minSize={160} className="stage">
            <Guarded name="This view">
              <Suspense>
                <stage.Component />
              </Suspense>
            </Guarded>
          </Panel>
        )}
      </Group>
    </div>
  );
}
