import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Label } from '../../../core/project/schema/label.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import { sceneLabel } from '../../../core/scene/labels/labels.ts';
import { editSelected, sharedValue, useSelected } from '../../state/selection.ts';
import { useStudio } from '../../state/store.ts';
import { IconButton } from '../../widgets/Button.tsx';
import { ColorField, SegmentedField, SliderField, LongTextField } from '../../widgets/fields.tsx';
import { Section } from '../../widgets/Section.tsx';
import { labelKind } from './draw-labels.ts';
import { lookOnCanvas } from './writing.ts';

const ALIGNMENTS = [
  { value: 'left', label: 'Left' },
  { value: 'center', label: 'Centre' },
  { value: 'right', label: 'Right' },
] as const;

function change(changes: Partial<Label>): void {
  editSelected('Change label', labelKind, (label) => ({ ...label, ...changes }));
}

export function LabelSection(): ReactNode {
  const labels = useSelected(labelKind);
  const look = useStudio(lookOnCanvas);
  const shown = labels.map((label) => sceneLabel(label, look));
  const text = sharedValue(labels, (label) => label.text);
  if (labels.length === 0) return null;
  return (
    <Section title={labels.length === 1 ? 'Label' : `${labels.length} labels`}>
      <LongTextField
        label="Text"
        maxLength={LIMITS.labelLetters}
        value={text}
        onChange={(typed) => change({ text: typed })}
      />
      <SliderField
        label="Size"
        hint="Of the font, in cells"
        min={0.25}
        max={6}
        step={0.05}
        typedMin={LIMITS.leastLabelSize}
        typedMax={LIMITS.labelSize}
        value={sharedValue(shown, ({ size }) => size)}
        onChange={(size) => change({ size })}
      />
      <ColorField
        label="Colour"
        value={shown[0]!.color}
        onChange={(color) => change({ color })}
        after={
          labels.some(({ color }) => color) && (
            <IconButton label="Let the look choose" icon={RotateCcw} onClick={() => change({ color: undefined })} />
          )
        }
      />
      <SegmentedField
        label="Lines"
        options={ALIGNMENTS}
        value={sharedValue(shown, ({ align }) => align)}
        onChange={(align) => change({ align })}
      />
    </Section>
  );
}
