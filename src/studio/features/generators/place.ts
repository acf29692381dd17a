import type { DragEvent } from 'react';
import { addPlacements, createPlacement, turnIntoShapes } from '../../../core/editing/placements/edits.ts';
import type { ModelGenerator } from '../../../core/generators/kit/model.ts';
import { isBlank } from '../../../core/project/collections.ts';
import { createId } from '../../../core/project/create.ts';
import { updateLevel } from '../../../core/project/prefabs.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { viewCentre } from '../../state/camera.ts';
import { edit, editLevel } from '../../state/history.ts';
import { notify } from '../../state/notify.ts';
import { currentLevel, studio, useStudio } from '../../state/store.ts';
import { keepShown } from './kept.ts';
import { shrinkPreview } from './Preview.tsx';
import { wantedFloor } from './shown-floor.ts';

export const DRAG_TYPE = 'application/x-karst-generator';

/** Props for an element that can be dragged onto the canvas. */
export function dragToPlace({ id }: ModelGenerator): { draggable: true; onDragStart(event: DragEvent): void } {
  return { draggable: true, onDragStart: ({ dataTransfer }) => dataTransfer.setData(DRAG_TYPE, id) };
}

/** Places the one that the generator's tab shows, and leaves it selected, ready for the arrow keys. */
export function placeShown(generator: ModelGenerator, point: Point = viewCentre()): void {
  const id = createId();
  // A skyline is seen from the side, and a blank level has nothing to lose by turning.
  const isFromAbove = generator.keptIn === 'cities' && currentLevel(studio()).view === 'top';
  const turns = isFromAbove && isBlank(currentLevel(studio()));
  const placed = edit(
    `Place ${generator.id}`,
    (before) => {
      const { project, kept } = keepShown(generator, before);
      return updateLevel(project, studio().levelId, (open) => {
        const level: Level = turns ? { ...open, view: 'side' } : open;
        const floor = generator.keptIn === 'towers' ? wantedFloor() : 1;
        return addPlacements(level, [{ ...createPlacement(project, level, kept.id, point), id, floor }]);
      });
    },
    { selection: [id] },
  );
  if (!placed) return;
  if (turns) notify('The level is now a side view, to show the skyline.');
  else if (isFromAbove) notify('This level is a top view, so it shows the roofs. A side view shows the skyline.');
  shrinkPreview();
  useStudio.setState({ toolId: 'select' });
  requestAnimationFrame(() => document.querySelector<HTMLElement>('.level-canvas')?.focus());
}

export function turnSelectionIntoShapes(): void {
  editLevel('Turn into shapes', (level) => turnIntoShapes(studio().project, level, studio().selection));
}
