import { Armchair } from 'lucide-react';
import { create } from 'zustand';
import { addProps, propWith, storedScale } from '../../../core/editing/dressing/prop-kind.ts';
import { gap } from '../../../core/editing/objects/points.ts';
import { turning } from '../../../core/editing/objects/transform.ts';
import { createId, roundStored } from '../../../core/project/create.ts';
import { spriteNamed, turnedBounds } from '../../../core/project/props.ts';
import type { Prop } from '../../../core/project/schema/dressing.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { commitGesture, editLevel, previewGesture } from '../../state/history.ts';
import { currentLevel, studio } from '../../state/store.ts';
import type { Interaction, Pointer, Tool } from '../../state/tool.ts';
import { lazily } from '../../widgets/lazily.tsx';
import { dragToMove } from '../selecting/drags.tsx';
import { propKind } from './kind.ts';

export const PROP_TOOL = 'prop';

/** In CSS pixels: a click this near the middle of a prop like the one in hand takes that one. */
const REACH = 6;
const FIRST: Prop = { id: 'in-hand', sprite: 'boulder', x: 0, y: 0 };

interface PropBrush {
  /** What the next click places, but for its id and place. */
  prop: Prop;
  /** Each is then turned, flipped and sized a little differently. */
  varies: boolean;
  /** Three numbers from 0 to 1 that vary the next one, so that what is shown under the pointer is what is placed. */
  luck: number[];
}

const roll = (): number[] => [Math.random(), Math.random(), Math.random()];

export const usePropBrush = create<PropBrush>(() => ({ prop: FIRST, varies: false, luck: roll() }));

export function changeBrush(changes: Partial<Prop>): void {
  usePropBrush.setState(({ prop }) => ({ prop: propWith(prop, changes) }));
}

/** The sprite in hand may have been deleted, or belong to the project that was open before. */
export function propInHand({ prop, varies, luck: [turn, flip, size] }: PropBrush = usePropBrush.getState()): Prop {
  const sprite = spriteNamed(studio().project, prop.sprite);
  if (!sprite) return FIRST;
  if (!varies) return prop;
  const scale = storedScale((prop.scaleX ?? 1) * (0.8 + 0.4 * size!));
  const rotation = currentLevel(studio()).view === 'top' ? Math.round(turn! * 359) - 179 : prop.rotation;
  return propWith(prop, { scaleX: scale, scaleY: scale, flipX: flip! < 0.5, rotation });
}

/** Snapped, it is centred in the cells that it needs. From the side, it stands on a grid line or hangs from one. */
export function propAt(prop: Prop, [x, y]: Point, snap: boolean): Prop {
  if (!snap) return { ...prop, x: roundStored(x), y: roundStored(y) };
  const { maxX, maxY } = turnedBounds({ ...propKind.frame(prop), x: 0, y: 0 });
  const centred = (at: number, reach: number): number => {
    const half = Math.max(1, Math.round(2 * reach)) / 2;
    return Math.round(at - half) + half;
  };
  const edge = spriteNamed(studio().project, prop.sprite)?.hangs ? -maxY : maxY;
  const down = currentLevel(studio()).view === 'side' ? Math.round(y + edge) - edge : centred(y, maxY);
  return propAt(prop, [centred(x, maxX), down], false);
}

function adding(prop: Prop): (level: Level) => Level {
  return (level) => addProps(level, [prop], studio().layerId);
}

function placing(start: Pointer, prop: Prop): Interaction {
  const move = ({ point, snap }: Pointer): void => previewGesture(adding(propAt(prop, point, snap)), { selection: [] });
  move(start);
  return {
    move,
    release(pointer) {
      move(pointer);
      commitGesture('Add prop');
      usePropBrush.setState({ luck: roll() });
    },
  };
}

export const propTool: Tool = {
  id: PROP_TOOL,
  label: 'Prop',
  icon: Armchair,
  key: 'D',
  hint: () =>
    'Choose a prop in the inspector, and click to place it. The keys that flip and rotate turn the one in hand.',
  press(pointer) {
    const prop = { ...propInHand(), id: createId() };
    const { x, y } = propAt(prop, pointer.point, pointer.snap);
    const isTwin = (other: Prop): boolean =>
      other.sprite === prop.sprite && gap([other.x, other.y], [x, y]) < REACH * pointer.pixel;
    const twin = propKind.objects(currentLevel(studio())).findLast(isTwin);
    return twin ? dragToMove([{ kind: propKind, objects: [twin] }], pointer, () => {}) : placing(pointer, prop);
  },
  placeAt(point) {
    const prop = propAt({ ...propInHand(), id: createId() }, point, true);
    editLevel('Add prop', adding(prop), { selection: [prop.id] });
  },
  reorient(way) {
    usePropBrush.setState(({ prop }) => {
      if (way !== 'left' && way !== 'right') return { prop: propKind.mirror!(prop, way) };
      return { prop: turning(prop, way === 'left' ? -90 : 90)(prop, propKind) as Prop };
    });
  },
  Options: lazily(async () => (await import('./PropBrush.tsx')).PropOptions),
  Overlay: lazily(async () => (await import('./PropBrush.tsx')).PropGhost),
};
