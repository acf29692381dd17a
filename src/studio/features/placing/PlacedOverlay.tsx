import { useMemo, type ReactNode } from 'react';
import { Shape } from 'react-konva';
import { useShallow } from 'zustand/react/shallow';
import { placedIn, type Placed } from '../../../core/generators/placing/placed.ts';
import { paintFills } from '../../canvas/picture/paint-fills.ts';
import { currentLevel, useStudio } from '../../state/store.ts';

function PlacedPicture({ placed: { layout, left, top, placement } }: { placed: Placed }): ReactNode {
  const { width, height } = useStudio(currentLevel);
  const fills = useMemo(() => layout.paint(placement.clearing), [layout, placement.clearing]);
  return (
    <Shape
      listening={false}
      sceneFunc={({ _context: context }) => {
        context.save();
        context.beginPath();
        context.rect(0, 0, width, height);
        context.clip();
        context.translate(left, top);
        paintFills(context, fills);
        context.restore();
      }}
    />
  );
}

/** The Tiles and Painting views show only the rock that they become. */
export function PlacedOverlay(): ReactNode {
  const placed = useStudio(
    useShallow((state) => (state.view === 'cave' ? placedIn(state.project, currentLevel(state)) : [])),
  );
  return placed.map((each) => <PlacedPicture key={each.placement.id} placed={each} />);
}
