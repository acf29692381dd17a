import type { ReactNode } from 'react';
import { shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import { DEFAULT_HEADROOM, FLOOR_RANGE, HEADROOM_RANGE } from '../../../core/project/schema/heights.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { opensRock, type Shape } from '../../../core/project/schema/shape.ts';
import { endFloors } from '../../../core/terrain/heights/joining.ts';
import { isRamp } from '../../../core/terrain/heights/ramp.ts';
import { sharedValue, useSelected } from '../../state/selection.ts';
import { committedLevel, useStudio } from '../../state/store.ts';
import { CommandButton } from '../../widgets/Button.tsx';
import { SliderField } from '../../widgets/fields.tsx';
import { Section } from '../../widgets/Section.tsx';
import { editHeights } from './edits.ts';

const FLOOR = { min: -12, max: 12, typedMin: FLOOR_RANGE.min, typedMax: FLOOR_RANGE.max, step: 0.25 };
const HEADROOM = { min: HEADROOM_RANGE.min, max: 16, typedMax: HEADROOM_RANGE.max, step: 0.25 };

/** Both ends are stored, or the one without a height would follow the other. */
function withEnd(shape: Shape, level: Level, end: 0 | 1, height: number): Shape {
  if (!isRamp(shape)) return shape;
  const [floor, endFloor] = endFloors(level, shape).with(end, height);
  return { ...shape, floor, endFloor };
}

function withFloor(shape: Shape, floor: number): Shape {
  return isRamp(shape) ? { ...shape, floor, endFloor: floor } : { ...shape, floor };
}

export function HeightsSection(): ReactNode {
  const level = useStudio(committedLevel);
  const openings = useSelected(shapeKind).filter(opensRock);
  const isSide = level.view === 'side';
  const floorsOf = (shape: Shape): number[] => (isRamp(shape) ? endFloors(level, shape) : [shape.floor ?? 0]);
  const levelFloorOf = (shape: Shape): number | undefined => {
    const [start, end = start] = floorsOf(shape);
    return start === end ? start : undefined;
  };

  return (
    <Section title={isSide ? 'Depth in 3D' : 'Heights'} actions={<CommandButton command="heights.join" />}>
      {openings.every(isRamp) ? (
        ([0, 1] as const).map((end) => (
          <SliderField
            key={end}
            label={end === 0 ? 'At start' : 'At end'}
            hint={`Metres, at the ${end === 0 ? 'first' : 'last'} point. The passage ramps between its ends.`}
            {...FLOOR}
            value={sharedValue(openings, (shape) => floorsOf(shape)[end])}
            onChange={(height) => editHeights('Change floor', (shape, now) => withEnd(shape, now, end, height))}
          />
        ))
      ) : (
        <SliderField
          label={isSide ? 'Back wall' : 'Floor'}
          hint="Metres. Passages that lead here follow it."
          {...FLOOR}
          value={sharedValue(openings, levelFloorOf)}
          onChange={(floor) => editHeights('Change floor', (shape) => withFloor(shape, floor))}
        />
      )}
      <SliderField
        label={isSide ? 'Depth' : 'Headroom'}
        hint={isSide ? 'Metres from the back wall to the front.' : 'Metres from the floor to the ceiling.'}
        {...HEADROOM}
        value={sharedValue(openings, ({ headroom }) => headroom ?? DEFAULT_HEADROOM)}
        onChange={(headroom) => editHeights('Change headroom', (shape) => ({ ...shape, headroom }))}
      />
    </Section>
  );
}
