import { ArrowRight, Dot } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { useId, useState, type ReactNode } from 'react';
import { uniteBounds, type Bounds } from '../../../core/base/bounds.ts';
import { anchoredEdges, fittedEdges } from '../../../core/editing/structure/resize.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { committedLevel, studio } from '../../state/store.ts';
import { Button } from '../../widgets/Button.tsx';
import { Dialog, openDialog } from '../../widgets/Dialog.tsx';
import { NumberField } from '../../widgets/fields.tsx';
import { resizeOpenLevel } from './actions.ts';
import { Thumbnail } from './Thumbnail.tsx';

const ANCHOR_NAMES = [
  'Top left',
  'Top',
  'Top right',
  'Left',
  'Centre',
  'Right',
  'Bottom left',
  'Bottom',
  'Bottom right',
];
const ANCHORS = new Map(
  ANCHOR_NAMES.map((name, at): [string, Point] => [name, [(at % 3) / 2, Math.floor(at / 3) / 2]]),
);

function AnchorPicker({ value, onChange }: { value: string; onChange: (anchor: string) => void }): ReactNode {
  return (
    <RadioGroup.Root className="anchors" aria-label="Keep the drawing at" value={value} onValueChange={onChange}>
      {[...ANCHORS].map(([name, [x, y]]) => (
        <RadioGroup.Item key={name} value={name} aria-label={name} title={name}>
          {name === 'Centre' ? (
            <Dot aria-hidden />
          ) : (
            <ArrowRight aria-hidden style={{ rotate: `${Math.atan2(y - 0.5, x - 0.5)}rad` }} />
          )}
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}

function Preview({ level, edges }: { level: Level; edges: Bounds }): ReactNode {
  const { width, height } = level;
  const all = uniteBounds(edges, { minX: 0, minY: 0, maxX: width, maxY: height });
  const box = { x: edges.minX, y: edges.minY, width: edges.maxX - edges.minX, height: edges.maxY - edges.minY };
  return (
    <svg
      className="resize-preview"
      aria-hidden
      viewBox={`${all.minX} ${all.minY} ${all.maxX - all.minX} ${all.maxY - all.minY}`}
    >
      <rect {...box} fill="var(--accent-soft)" />
      <foreignObject width={width} height={height}>
        <Thumbnail level={level} side={400} />
      </foreignObject>
      <rect {...box} fill="none" stroke="var(--accent)" strokeWidth={2} vectorEffect="non-scaling-stroke" />
    </svg>
  );
}

function ResizeDialog({ level, close }: { level: Level; close: () => void }): ReactNode {
  const [edges, setEdges] = useState<Bounds>({ minX: 0, minY: 0, maxX: level.width, maxY: level.height });
  const [anchor, setAnchor] = useState('Top left');
  const [fitted] = useState(() => fittedEdges(level));
  const form = useId();
  const [width, height] = [edges.maxX - edges.minX, edges.maxY - edges.minY];
  const setSize = (across: number, down: number, at = anchor): void => {
    setAnchor(at);
    setEdges(anchoredEdges(level, across, down, ANCHORS.get(at)!));
  };
  const side = { integer: true, min: 1, max: LIMITS.levelSide };
  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button variant="primary" type="submit" form={form}>
        Resize
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Resize “${level.name}”`}
      description="Whatever ends up outside the level is kept, and comes back if the level grows again."
      footer={footer}
      onClose={close}
    >
      <form
        id={form}
        className="resize-form"
        onSubmit={(event) => {
          event.preventDefault();
          if (resizeOpenLevel(edges)) close();
        }}
      >
        <div className="stack">
          <NumberField label="Width" {...side} value={width} onChange={(cells) => setSize(cells, height)} />
          <NumberField label="Height" {...side} value={height} onChange={(cells) => setSize(width, cells)} />
          <Button disabled={!fitted} onClick={() => setEdges(fitted!)}>
            Fit to drawing
          </Button>
        </div>
        <AnchorPicker value={anchor} onChange={(at) => setSize(width, height, at)} />
        <Preview level={level} edges={edges} />
      </form>
    </Dialog>
  );
}

export function openResizeDialog(): void {
  openDialog((close) => <ResizeDialog level={committedLevel(studio())} close={close} />);
}
