import { Tabs } from 'radix-ui';
import { Suspense, type ReactNode } from 'react';
import { contributed } from '../state/feature.ts';
import { useStudio } from '../state/store.ts';
import { Guarded } from '../widgets/Guarded.tsx';
import './side-pane.css';

export function SidePane(): ReactNode {
  const tabId = useStudio((state) => state.tabId);
  const tabs = contributed('tabs');
  return (
    <Tabs.Root asChild value={tabId} onValueChange={(id) => useStudio.setState({ tabId: id })}>
      <aside className="pane" aria-label="Side pane">
        <Tabs.List className="tabs" aria-label="Side pane">
          {tabs.map(({ id, title }) => (
            <Tabs.Trigger key={id} value={id}>
              {title}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {tabs.map(({ id, title, Component }) => (
          <Tabs.Content key={id} value={id} className="tab-body">
            <Guarded name={`The ${title} tab`}>
              <Suspense>
                <Component />
              </Suspense>
            </Guarded>
          </Tabs.Content>
        ))}
      </aside>
    </Tabs.Root>
  );
}
