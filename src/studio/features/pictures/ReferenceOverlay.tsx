import type { ReactNode } from 'react';
import { Shape } from 'react-konva';
import { currentLevel, useStudio } from '../../state/store.ts';
import { useShownReference } from './shown-reference.ts';

/** Enlarged this much, a picture shows its pixels and not a blur. */
const CRISP_FROM = 4;

export function ReferenceOverlay(): ReactNode {
  const reference = useStudio((state) => currentLevel(state).reference);
  const { bitmap } = useShownReference();
  const { x = 0, y = 0, width = 0, height = 0, opacity, hidden } = reference ?? {};
  return (
    <Shape
      visible={bitmap !== undefined && !hidden}
      opacity={opacity}
      listening={false}
      sceneFunc={({ _context: context }) => {
        context.imageSmoothingEnabled = (context.getTransform().a * width) / bitmap!.width < CRISP_FROM;
        context.drawImage(bitmap!, x - width / 2, y - height / 2, width, height);
      }}
    />
  );
}
