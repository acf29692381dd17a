import { create } from 'zustand';
import { boundsOfPoints, boundsOverlap } from '../../../core/base/bounds.ts';
import { STEPS_A_SECOND } from '../../../core/play/movement/gait.ts';
import type { Solution } from '../../../core/play/proof/solve.ts';
import { centreOn, viewBounds } from '../../state/camera.ts';
import { openLevel } from '../../state/selection.ts';
import { studio, useStudio } from '../../state/store.ts';
import { useChecks } from './live-checks.ts';

const SPEEDS = [1, 2, 4, 8];
/** A window that was hidden goes on from where it was. */
const LONGEST_FRAME_MS = 100;

/** Plays a proved route on the canvas. */
interface Ghost {
  trail: Solution['trail'];
  /** An index into the trail, and one into that leg's points. The step may have a fraction. */
  leg: number;
  step: number;
  speed: number;
  isPaused: boolean;
}

export const useGhost = create<{ ghost: Ghost | undefined }>(() => ({ ghost: undefined }));

let frame = 0;

function change(changes: (ghost: Ghost) => Partial<Ghost>): void {
  useGhost.setState(({ ghost }) => ({ ghost: ghost && { ...ghost, ...changes(ghost) } }));
}

export function stopGhost(): void {
  cancelAnimationFrame(frame);
  useGhost.setState({ ghost: undefined });
}

export function togglePause(): void {
  change(({ isPaused }) => ({ isPaused: !isPaused }));
}

export function changeSpeed(): void {
  change(({ speed }) => ({ speed: SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length]! }));
}

function advance(ghost: Ghost, seconds: number): void {
  const { trail } = ghost;
  let { leg } = ghost;
  let step = ghost.step + seconds * ghost.speed * STEPS_A_SECOND;
  while (step >= trail[leg]!.points.length) {
    step -= trail[leg++]!.points.length;
    if (leg === trail.length) return stopGhost();
  }
  const { levelId, points } = trail[leg]!;
  if (studio().levelId !== levelId) openLevel(levelId);
  const point = points[Math.floor(step)]!;
  if (!boundsOverlap(viewBounds(), boundsOfPoints([point]))) centreOn(point);
  change(() => ({ leg, step }));
}

/** The ghost stops at the end, at an edit, and when the user takes up the canvas or leaves it. */
export function playGhost(solution: Solution): void {
  stopGhost();
  useStudio.setState({ stage: undefined });
  useGhost.setState({ ghost: { trail: solution.trail, leg: 0, step: 0, speed: 1, isPaused: false } });
  let before: number | undefined;
  const tick = (now: number): void => {
    const { ghost } = useGhost.getState();
    const { stage, interaction } = studio();
    if (!ghost || stage || (interaction && !ghost.isPaused) || useChecks.getState().solution !== solution)
      return stopGhost();
    frame = requestAnimationFrame(tick);
    if (!ghost.isPaused) advance(ghost, Math.min(now - (before ?? now), LONGEST_FRAME_MS) / 1000);
    before = now;
  };
  frame = requestAnimationFrame(tick);
}
