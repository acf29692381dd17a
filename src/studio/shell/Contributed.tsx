import type { ReactNode } from 'react';
import { contributed } from '../state/feature.ts';
import { Guarded } from '../widgets/Guarded.tsx';

export function Contributed({ to }: { to: 'topBar' | 'banners' | 'statusBar' | 'welcome' | 'roots' }): ReactNode {
  return contributed(to).map((Part, index) => (
    <Guarded key={index} name="A part of the studio" floating>
      <Part />
    </Guarded>
  ));
}
