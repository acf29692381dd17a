import { create } from 'zustand';
import { builtLevel } from '../../../core/generators/placing/built-level.ts';
import type { Solution } from '../../../core/play/proof/solve.ts';
import type { Problem } from '../../../core/play/reach/problem.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { notifyError } from '../../state/notify.ts';
import { usePreferences } from '../../state/preferences.ts';
import { committedGameLevel, committedProject, studio, useStudio } from '../../state/store.ts';
import { askChecker } from './check-client.ts';
import type { Tint } from './reach-colors.ts';

/** Edits come in runs, and the canvas goes first. */
const REST_MS = 200;

interface ChecksState {
  problems: readonly Problem[];
  /** While this is `checking`, the problems are those of an earlier edit. */
  status: 'checking' | 'done' | 'failed';
  /** It comes after the problems, and is undefined until then. */
  solution: Solution | undefined;
  /** The one that the user last went to. */
  current: Problem | undefined;
  reach: { level: Level; bitmap: ImageBitmap; legend: Tint[] } | undefined;
}

export const useChecks = create<ChecksState>(() => ({
  problems: [],
  status: 'checking',
  solution: undefined,
  current: undefined,
  reach: undefined,
}));

let timer: ReturnType<typeof setTimeout> | undefined;
let isRunning = false;

function showReach(reach: ChecksState['reach']): void {
  const before = useChecks.getState().reach;
  useChecks.setState({ reach });
  // The canvas lets go of it at its next render.
  setTimeout(() => before?.bitmap.close(), REST_MS);
}

function isSame(a: Problem, b: Problem | undefined): boolean {
  if (a.kind !== b?.kind || a.levelId !== b.levelId || a.markerId !== b.markerId) return false;
  return a.markerId !== undefined || Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 1;
}

/** Checks the project, and then solves it. It gives up as soon as the project has moved on. */
async function checkChanges(): Promise<void> {
  const state = studio();
  const project = committedProject(state);
  const isOutdated = (): boolean => committedProject(studio()) !== project || studio().levelId !== state.levelId;
  const level = builtLevel(project, committedGameLevel(state));
  const { problems } = await askChecker(project, (remote) => remote.check());
  if (isOutdated()) return;
  if (usePreferences.getState().reachability) {
    showReach({ level, ...(await askChecker(project, (remote) => remote.drawReach(level.id))) });
  }
  if (isOutdated()) return;
  useChecks.setState(({ current }) => ({
    problems,
    status: 'done',
    current: problems.find((problem) => isSame(problem, current)),
  }));
  if (useChecks.getState().solution) return;
  const solution = await askChecker(project, (remote) => remote.solve());
  if (committedProject(studio()) === project) useChecks.setState({ solution });
}

function checkSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (isRunning || studio().interaction) return checkSoon();
    isRunning = true;
    checkChanges()
      .catch((error: Error) => {
        useChecks.setState({ problems: [], status: 'failed' });
        notifyError(new Error(`The project could not be checked: ${error.message}`, { cause: error }));
      })
      .finally(() => (isRunning = false));
  }, REST_MS);
}

/** Keeps the overlay up with a drag, as fast as the worker draws it. The problems wait for the end. */
async function followGesture(): Promise<void> {
  if (!usePreferences.getState().reachability) return;
  // This also puts the overlay back after a drag that is cancelled.
  checkSoon();
  if (isRunning) return;
  isRunning = true;
  try {
    for (let drawn; studio().interaction && studio().project !== drawn;) {
      drawn = studio().project;
      const level = builtLevel(committedProject(studio()), committedGameLevel(studio()));
      showReach({ level, ...(await askChecker(drawn, (remote) => remote.drawReach(level.id))) });
    }
  } finally {
    isRunning = false;
  }
}

export function toggleReach(): void {
  usePreferences.setState(({ reachability }) => ({ reachability: !reachability }));
  showReach(undefined);
  checkSoon();
}

export function startChecks(): void {
  useStudio.subscribe((state, before) => {
    if (committedProject(state) === committedProject(before) && state.levelId === before.levelId) {
      if (state.project !== before.project) followGesture().catch(notifyError);
      return;
    }
    if (state.opened !== before.opened) {
      useChecks.setState({ problems: [], current: undefined });
      showReach(undefined);
    }
    if (committedProject(state) !== committedProject(before)) useChecks.setState({ solution: undefined });
    useChecks.setState({ status: 'checking' });
    checkSoon();
  });
  checkSoon();
}
