import { createElement, lazy } from 'react';
import type { Point } from '../../../core/project/schema/shape.ts';
import { focusCanvas, focusedTextField } from '../../commands/focus.ts';
import { finishGesture } from '../../state/history.ts';
import { studio, useStudio, type Stage, type StudioState } from '../../state/store.ts';

const PlayStage = lazy(async () => ({ default: (await import('./PlayStage.tsx')).PlayStage }));

let playing: { stage: Stage; replaced: Stage | undefined } | undefined;

export function isPlaying({ stage }: StudioState): boolean {
  return stage !== undefined && stage === playing?.stage;
}

function stopPlaying(): void {
  if (!isPlaying(studio())) return;
  useStudio.setState({ stage: playing!.replaced });
  requestAnimationFrame(focusCanvas);
}

/** Plays the open level from a point, or else from its start. While playing, it stops. */
export function togglePlay(from?: Point): void {
  if (isPlaying(studio())) return stopPlaying();
  focusedTextField()?.blur();
  finishGesture();
  const stage: Stage = {
    Component: () => createElement(PlayStage, { from, onStop: stopPlaying }),
    placement: 'instead',
    ownsKeys: true,
  };
  playing = { stage, replaced: studio().stage };
  useStudio.setState({ stage });
}
