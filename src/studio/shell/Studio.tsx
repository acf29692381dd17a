import { TriangleAlert, X } from 'lucide-react';
import { Tooltip } from 'radix-ui';
import { useLayoutEffect, type ReactNode } from 'react';
import { Group, Panel, Separator, useDefaultLayout } from 'react-resizable-panels';
import { Toaster } from 'sonner';
import { usePreferences } from '../state/preferences.ts';
import { OpenDialogs } from '../widgets/Dialog.tsx';
import { Guarded } from '../widgets/Guarded.tsx';
import { Contributed } from './Contributed.tsx';
import { SidePane } from './SidePane.tsx';
import { StatusBar } from './StatusBar.tsx';
import { ToolPane } from './ToolPane.tsx';
import { TopBar } from './TopBar.tsx';
import { Workspace } from './Workspace.tsx';
import './studio.css';

const NOTICE_ICONS = { close: <X aria-hidden />, error: <TriangleAlert aria-hidden /> };

function Panes(): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id: 'karst-panes',
    onlySaveAfterUserInteractions: true,
  });
  return (
    <main className="panes">
      <Group {...{ defaultLayout, onLayoutChanged }}>
        <Panel id="tools" defaultSize={216} minSize={184} maxSize={420} groupResizeBehavior="preserve-pixel-size">
          <ToolPane />
        </Panel>
        <Separator className="divider" aria-label="Resize the tools" />
        <Panel id="workspace" minSize={320}>
          <Workspace />
        </Panel>
        <Separator className="divider" aria-label="Resize the side pane" />
        <Panel id="side" defaultSize={320} minSize={280} maxSize={720} groupResizeBehavior="preserve-pixel-size">
          <SidePane />
        </Panel>
      </Group>
    </main>
  );
}

export function Studio(): ReactNode {
  const theme = usePreferences((preferences) => preferences.theme);
  useLayoutEffect(() => void (document.documentElement.dataset.theme = theme), [theme]);
  return (
    <Tooltip.Provider delayDuration={450} disableHoverableContent>
      <div className="studio">
        <Guarded name="The top bar">
          <TopBar />
        </Guarded>
        <Guarded name="The workspace">
          <Panes />
        </Guarded>
        <Guarded name="The status bar">
          <StatusBar />
        </Guarded>
      </div>
      <Contributed to="roots" />
      <OpenDialogs />
      <Toaster position="bottom-center" offset={44} closeButton icons={NOTICE_ICONS} />
    </Tooltip.Provider>
  );
}
