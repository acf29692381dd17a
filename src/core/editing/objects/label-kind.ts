import { clamp } from '../../base/math.ts';
import { labelPose } from '../../generators/placing/poses.ts';
import { roundStored } from '../../project/create.ts';
import { selectableAmong } from '../../project/layers.ts';
import { DEFAULT_LABEL_SIZE, labelSize, type Measure } from '../../project/scenery.ts';
import { labelSchema, type Label } from '../../project/schema/label.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import type { Level } from '../../project/schema/project.ts';
import { replaceById } from './lists.ts';
import type { ObjectKind } from './object-kind.ts';
import { openLayer } from './shape-kind.ts';

export function addLabels(level: Level, labels: readonly Label[], layerId: string | undefined): Level {
  const layer = openLayer(level, layerId)?.id;
  return { ...level, labels: [...(level.labels ?? []), ...labels.map((label) => ({ ...label, layer }))] };
}

/** A label is as wide as its letters, which only a font can `measure`. */
export function createLabelKind(measure: Measure): ObjectKind<Label> {
  return {
    ...labelPose,
    name: 'label',
    height: 0.95,
    objects: (level) => selectableAmong(level, level.labels),
    replace: (level, replacements) => ({ ...level, labels: level.labels && replaceById(level.labels, replacements) }),
    frame: (label) => ({ ...labelPose.frame(label), ...labelSize(label, measure) }),
    withFrame(label, frame) {
      const { width, height } = labelSize(label, measure);
      const [across, down] = [frame.width / width, frame.height / height];
      // Letters keep their proportions, so the side that changed more decides.
      const factor = Math.abs(across - 1) > Math.abs(down - 1) ? across : down;
      const before = label.size ?? DEFAULT_LABEL_SIZE;
      const size = clamp(roundStored(before * factor), LIMITS.leastLabelSize, LIMITS.labelSize);
      return { ...labelPose.withFrame(label, frame), ...(size !== before && { size }) };
    },
    keepsProportions: true,
    copying: { schema: labelSchema, insert: addLabels },
  };
}
