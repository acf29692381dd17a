import type { ReactNode } from 'react';
import { frameCorners } from '../../../core/editing/objects/frame.ts';
import { outlineOf, type Batches, type Outline } from '../../../core/editing/objects/object-kind.ts';
import { frameOfAll, onlyObject } from '../../../core/editing/objects/transform.ts';
import { shapeSides, worldPoints } from '../../../core/terrain/shapes/geometry.ts';
import { Dots, Outlines } from '../../canvas/marks.tsx';
import { useHover } from '../../commands/pointer.ts';
import { useZoom } from '../../state/camera.ts';
import { selectedBatches } from '../../state/selection.ts';
import { useStudio } from '../../state/store.ts';
import { handleAt, handlesOf } from './handles.ts';
import { targetOf, unitOf } from './hits.ts';
import { chosenPoints, editedShape, splitHandles } from './point-editing.ts';

function HoverOutline(): ReactNode {
  const { pointer } = useHover();
  const { selection } = useStudio();
  const hit = pointer && !handleAt(selectedBatches(), pointer) && targetOf(pointer);
  if (!hit || selection.has(hit.object.id)) return null;
  const unit = unitOf(hit);
  return <Outlines outlines={[onlyObject(unit) ? outlineOf(hit.kind, hit.object) : boxAround(unit)]} faint />;
}

function boxAround(batches: Batches): Outline {
  return { points: frameCorners(frameOfAll(batches)), closed: true };
}

export function SelectOverlay(): ReactNode {
  const state = useStudio();
  const pixel = 1 / useZoom();
  const edited = editedShape(state);
  if (edited) {
    const [points, chosen] = [worldPoints(edited), chosenPoints(state)];
    return (
      <>
        <Outlines outlines={[{ points: [points[0]!, ...shapeSides(edited).flat()], closed: false }]} faint />
        <Dots points={splitHandles(edited, pixel).map(({ point }) => point)} size={6} />
        <Dots points={points} />
        <Dots points={points.filter((_, index) => chosen.has(index))} size={11} filled />
      </>
    );
  }
  const { border, handles = [] } = handlesOf(selectedBatches(state), pixel) ?? {};
  return (
    <>
      {!state.interaction && <HoverOutline />}
      {border && <Outlines outlines={[{ points: frameCorners(border), closed: true }]} faint />}
      <Dots points={handles.filter(({ pulls }) => pulls).map(({ point }) => point)} square />
      <Dots points={handles.filter(({ pulls }) => !pulls).map(({ point }) => point)} size={10} filled />
    </>
  );
}
