import { useEffect, useState, type ReactNode } from 'react';
import { roundStored } from '../../../core/project/create.ts';
import type { Backdrop } from '../../../core/project/schema/backdrop.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import { decodeBackdrop } from '../../canvas/picture/paint-backdrops.ts';
import { useStudio } from '../../state/store.ts';
import { NumberField, SegmentedField, SliderField, SwitchField, TextField } from '../../widgets/fields.tsx';
import { changeBackdrop } from './actions.ts';

const PLACE = { min: -LIMITS.coordinate, max: LIMITS.coordinate, hint: 'Of the centre, in cells' };
const SIDE = { min: LIMITS.leastBackdropSide, max: LIMITS.coordinate };
const PACE = { min: 0, max: 1.5, step: 0.05, typedMin: -LIMITS.parallax, typedMax: LIMITS.parallax };
const PACE_HINT = 'At 1 it moves with the level, and at 0 it stays on the screen';
/** In the order of `repeatX` + 2 × `repeatY`. */
const REPEATS = [
  { value: 'none', label: 'No' },
  { value: 'across', label: '↔' },
  { value: 'down', label: '↕' },
  { value: 'both', label: 'Both' },
] as const;

function useIsLost(id: string): boolean {
  const picture = useStudio(({ project }) => project.pictures.find((each) => each.id === id));
  const [damaged, setDamaged] = useState<object>();
  useEffect(() => void (picture && decodeBackdrop(picture).then((bitmap) => bitmap ?? setDamaged(picture))), [picture]);
  return !picture || picture === damaged;
}

export function BackdropFields({ backdrop }: { backdrop: Backdrop }): ReactNode {
  const { id, name = 'Backdrop', x, y, width, height, opacity = 1, inFront = false } = backdrop;
  const { parallaxX = 1, parallaxY = 1, repeatX = false, repeatY = false } = backdrop;
  const change = (changes: Partial<Backdrop>): void => changeBackdrop(id, changes);
  const scale = (factor: number): void =>
    change({ width: roundStored(width * factor), height: roundStored(height * factor) });
  return (
    <>
      {useIsLost(backdrop.picture) && <p className="problem">Its picture is missing, damaged or not a PNG.</p>}
      <TextField label="Name" aria-label="Backdrop name" value={name} onChange={(typed) => change({ name: typed })} />
      <div className="pair">
        <NumberField label="X" {...PLACE} value={x} onChange={(to) => change({ x: to })} />
        <NumberField label="Y" {...PLACE} value={y} onChange={(to) => change({ y: to })} />
      </div>
      <div className="pair">
        <NumberField label="W" hint="Width in cells" {...SIDE} value={width} onChange={(to) => scale(to / width)} />
        <NumberField label="H" hint="Height in cells" {...SIDE} value={height} onChange={(to) => scale(to / height)} />
      </div>
      <SliderField
        label="Parallax X"
        hint={PACE_HINT}
        {...PACE}
        value={parallaxX}
        onChange={(to) => change({ parallaxX: to })}
      />
      <SliderField
        label="Parallax Y"
        hint={PACE_HINT}
        {...PACE}
        value={parallaxY}
        onChange={(to) => change({ parallaxY: to })}
      />
      <SegmentedField
        label="Repeat"
        options={REPEATS}
        value={REPEATS[+repeatX + 2 * +repeatY]!.value}
        onChange={(way) =>
          change({ repeatX: way === 'across' || way === 'both', repeatY: way === 'down' || way === 'both' })
        }
      />
      <SliderField
        label="Opacity"
        min={0}
        max={100}
        integer
        value={Math.round(opacity * 100)}
        onChange={(percent) => change({ opacity: percent / 100 })}
      />
      <SwitchField
        label="In front"
        hint="Over the level and the player"
        value={inFront}
        onChange={(on) => change({ inFront: on })}
      />
    </>
  );
}
