import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { FrameSection } from '../features/selecting/FrameSection.tsx';
import { contributed } from '../state/feature.ts';
import { hasSelection } from '../state/selection.ts';
import { useStudio } from '../state/store.ts';
import { Guarded } from '../widgets/Guarded.tsx';

export function Inspector(): ReactNode {
  const sections = useStudio(useShallow((state) => contributed('inspector').filter((each) => each.shows(state))));
  const isSelecting = useStudio(hasSelection);
  return (
    <>
      {sections.map(({ id, Component }) => (
        <Guarded key={id} name="This section">
          <Component />
        </Guarded>
      ))}
      {isSelecting && <FrameSection />}
    </>
  );
}
