import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { Toaster } from 'sonner';
import { OpenDialogs } from '../ui/Dialog.tsx';
import { Contributed } from './Contributed.tsx';
import { SidePane } from './SidePane.tsx';

export function Studio(): ReactNode {
  return (
    <Tooltip.Provider delayDuration={450} disableHoverableContent>
      <SidePane />
      <Contributed to="roots" />
      <OpenDialogs />
      <Toaster position="bottom-center" offset={44} />
    </Tooltip.Provider>
  );
}
