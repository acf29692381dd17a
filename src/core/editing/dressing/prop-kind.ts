import { clamp } from '../../base/math.ts';
import { propPose } from '../../generators/placing/poses.ts';
import { roundStored } from '../../project/create.ts';
import { selectableAmong } from '../../project/layers.ts';
import { propFrame, spriteNamed, spriteSize, type SpriteOwner } from '../../project/props.ts';
import { propSchema, type Prop } from '../../project/schema/dressing.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import type { Level } from '../../project/schema/project.ts';
import { replaceById } from '../objects/lists.ts';
import type { ObjectKind } from '../objects/object-kind.ts';
import { openLayer } from '../objects/shape-kind.ts';

/** What a prop means where it has no such key. */
const UNSAID: Partial<Prop> = { rotation: 0, flipX: false, flipY: false, scaleX: 1, scaleY: 1, opacity: 1 };

/** A changed prop, without the keys that say nothing. */
export function propWith(prop: Prop, changes: Partial<Prop>): Prop {
  const entries = Object.entries({ ...prop, ...changes });
  return Object.fromEntries(entries.filter(([key, value]) => value !== undefined && value !== UNSAID[key])) as Prop;
}

export function storedScale(scale: number): number {
  return clamp(roundStored(scale), LIMITS.leastPropScale, LIMITS.propScale);
}

export function addProps(level: Level, props: readonly Prop[], layerId: string | undefined): Level {
  const layer = openLayer(level, layerId)?.id;
  return { ...level, props: [...(level.props ?? []), ...props.map((prop) => propWith(prop, { layer }))] };
}

/** A prop's size is its sprite's, so the kind must be told where to find the sprites, and the level's view. */
export function createPropKind(setting: () => SpriteOwner & Pick<Level, 'view'>): ObjectKind<Prop> {
  return {
    ...propPose,
    name: 'prop',
    height: 0.9,
    objects: (level) => selectableAmong(level, level.props),
    replace: (level, replacements) => ({ ...level, props: level.props && replaceById(level.props, replacements) }),
    frame: (prop) => propFrame(setting(), setting().view, prop),
    withFrame(prop, frame) {
      const [width, height] = spriteSize(spriteNamed(setting(), prop.sprite), setting().view);
      return propWith(propPose.withFrame(prop, frame), {
        scaleX: storedScale(frame.width / width),
        scaleY: storedScale(frame.height / height),
      });
    },
    sizedBy: () => [setting().sprites, setting().view],
    keepsProportions: true,
    copying: { schema: propSchema, insert: addProps },
  };
}
