import type { ReactNode } from 'react';
import { builtLevel } from '../../core/generators/placing/built-level.ts';
import { shapesRock } from '../../core/project/schema/shape.ts';
import { contributed } from '../state/feature.ts';
import { currentLevel, useStudio, type StudioState } from '../state/store.ts';
import { Contributed } from './Contributed.tsx';
import './empty-hint.css';

const STEPS = [
  { toolId: 'room', text: 'Drag to open a room' },
  { toolId: 'passage', text: 'Join rooms with a passage' },
  { toolId: 'wall', text: 'Put rock back with a wall' },
];

function isEmpty(state: StudioState): boolean {
  const { layers, markers, reference } = builtLevel(state.project, currentLevel(state));
  return (
    !state.interaction && !reference && markers.length === 0 && layers.every(({ shapes }) => !shapes.some(shapesRock))
  );
}

/** It lets the pointer through, and its buttons keep to the bottom, so that the first drag can start anywhere. */
export function EmptyHint(): ReactNode {
  if (!useStudio(isEmpty)) return null;
  return (
    <div className="empty-hint">
      <div className="empty-steps">
        <h2>Solid rock, so far</h2>
        {STEPS.map(({ toolId, text }) => {
          const { icon: Icon, key } = contributed('tools').find(({ id }) => id === toolId)!;
          return (
            <p key={toolId} className="row">
              <Icon aria-hidden />
              <span className="grow">{text}</span>
              <kbd className="keycap">{key}</kbd>
            </p>
          );
        })}
      </div>
      <div className="welcome">
        <Contributed to="welcome" />
      </div>
    </div>
  );
}
