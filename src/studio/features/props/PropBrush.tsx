import { Dices } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { Image } from 'react-konva';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import { useHover } from '../../commands/pointer.ts';
import { useStudio } from '../../state/store.ts';
import { IconButton } from '../../widgets/Button.tsx';
import { NumberField } from '../../widgets/fields.tsx';
import { propKind } from './kind.ts';
import { changeBrush, propAt, propInHand, usePropBrush } from './prop-tool.ts';
import { canvasOf, SpritePicture, useSpriteArt } from './SpritePicture.tsx';

export function PropOptions(): ReactNode {
  const brush = usePropBrush();
  const { sprite, rotation = 0, scaleX = 1 } = propInHand({ ...brush, varies: false });
  return (
    <>
      <span className="palette-picture" title={sprite}>
        <SpritePicture name={sprite} />
      </span>
      <NumberField
        label="Angle"
        className="input short"
        min={-360}
        max={360}
        step={15}
        value={rotation}
        onChange={(turn) => changeBrush({ rotation: turn })}
      />
      <NumberField
        label="Scale"
        className="input short"
        min={0.1}
        max={LIMITS.propScale}
        step={0.1}
        value={scaleX}
        onChange={(scale) => changeBrush({ scaleX: scale, scaleY: scale })}
      />
      <IconButton
        icon={Dices}
        label="Vary each prop"
        aria-pressed={brush.varies}
        onClick={() => usePropBrush.setState({ varies: !brush.varies })}
      />
    </>
  );
}

/** What a click would place. */
export function PropGhost(): ReactNode {
  const inHand = propInHand(usePropBrush());
  const { pointer } = useHover();
  const isBusy = useStudio(({ interaction }) => interaction !== undefined);
  const art = useSpriteArt(inHand.sprite);
  const image = useMemo(() => canvasOf(art), [art]);
  if (!pointer || isBusy) return null;
  const prop = propAt(inHand, pointer.point, pointer.snap);
  const frame = propKind.frame(prop);
  const flips = { scaleX: prop.flipX ? -1 : 1, scaleY: prop.flipY ? -1 : 1 };
  return (
    <Image image={image} {...frame} {...flips} offsetX={frame.width / 2} offsetY={frame.height / 2} opacity={0.7} />
  );
}
