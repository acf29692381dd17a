import { useMemo, type ReactNode } from 'react';
import { Shape } from 'react-konva';
import { useShallow } from 'zustand/react/shallow';
import { placedIn, type Placed } from '../../core/placing/placed.ts';
import { paintFills } from '../generators/paint-fills.ts';
import { currentLevel, useStudio } from '../state/store.ts';

/** Walls that are drawn in a sky or on a floor show through it. */
const TINT = 0.72;

function PlacedPicture({ placed: { layout, left, top, placement } }: { placed: Placed }): ReactNode {
  const { width, height } = useStudio(currentLevel);
  const { sky, front } = useMemo(() => layout.paint(), [layout]);
  return (
    <Shape
      listening={false}
      sceneFunc={({ _context: context }) => {
        context.save();
        context.beginPath();
        context.rect(0, 0, width, height);
        context.clip();
        context.translate(left, top);
        context.globalAlpha = TINT;
        if (placement.clearing || layout.floors.length > 0) paintFills(context, sky);
        context.globalAlpha = 1;
        paintFills(context, front);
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
