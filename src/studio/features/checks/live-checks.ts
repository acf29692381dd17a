import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { builtLevel } from '../../../core/generators/placing/built-level.ts';
import { playRulesOf } from '../../../core/play/movement/rules.ts';
import type { Problem } from '../../../core/play/reach/problem.ts';
import { withoutContents } from '../../../core/project/collections.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { notifyError } from '../../state/notify.ts';
import { usePreferences } from '../../state/preferences.ts';
import { committedGameLevel, committedProject, studio, useStudio } from '../../state/store.ts';
import { LevelWorker } from '../../workers/level-worker.ts';
import type { CheckWorker } from './check.worker.ts';

/** Edits come in runs, and the canvas goes first. */
const REST_MS = 200;

interface ChecksState {
  problems: readonly Problem[];
  /** While this is `checking`, the problems are those of an earlier edit. */
  status: 'checking' | 'done' | 'failed';
  /** The one that the user last went to. */
  current: Problem | undefined;
  reach: { level: Level; bitmap: ImageBitmap } | undefined;
}

export const useChecks = create<ChecksState>(() => ({
  problems: [],
  status: 'checking',
  current: undefined,
  reach: undefined,
}));

const worker = new LevelWorker<CheckWorker>(
  () => new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' }),
);

/** By level id: what its report in the worker was made from. */
let reported = new Map<string, unknown[]>();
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

/** Checks the levels that have changed. It gives up as soon as the project has moved on. */
async function checkChanges(): Promise<void> {
  const state = studio();
  const project = committedProject(state);
  const isOutdated = (): boolean => committedProject(studio()) !== project || studio().levelId !== state.levelId;
  const rules = playRulesOf(project);
  const { style, player, markerTypes, materials, sheets = [], tilesets, pictures } = rules;
  const art = [rules.sprites, rules.scatters, ...sheets, ...tilesets, ...pictures];

  // The open level comes last, so that the worker still has its cave for the next edit.
  const open = committedGameLevel(state);
  const built = [...project.levels.filter((level) => level !== open), open].map((level) => builtLevel(project, level));
  reported = new Map(built.map(({ id }) => [id, reported.get(id) ?? []]));
  for (const level of built) {
    const inputs = [level, style, player?.width, player?.height, player?.jump, markerTypes, materials, ...art];
    if (shallow(reported.get(level.id), inputs)) continue;
    await worker.call(level, (remote, update) => remote.check(update, rules));
    reported.set(level.id, inputs);
    if (isOutdated()) return;
  }

  const level = built.at(-1)!;
  const levels = project.levels.map((each) => ({ ...withoutContents(each), placements: each.placements }));
  const bare = { ...project, levels, prefabs: undefined, pictures: [] };
  const problems = await worker.call(level, (remote, update) => remote.gather(update, bare));
  if (!problems) {
    reported.clear();
    return checkChanges();
  }
  if (usePreferences.getState().reachability) {
    showReach({ level, bitmap: await worker.call(level, (remote, update) => remote.drawReach(update, rules)) });
  }
  if (isOutdated()) return;
  useChecks.setState(({ current }) => ({
    problems,
    status: 'done',
    current: problems.find((problem) => isSame(problem, current)),
  }));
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

export function toggleReach(): void {
  usePreferences.setState(({ reachability }) => ({ reachability: !reachability }));
  showReach(undefined);
  checkSoon();
}

export function startChecks(): void {
  useStudio.subscribe((state, before) => {
    if (committedProject(state) === committedProject(before) && state.levelId === before.levelId) return;
    if (state.opened !== before.opened) {
      useChecks.setState({ problems: [], current: undefined });
      showReach(undefined);
    }
    useChecks.setState({ status: 'checking' });
    checkSoon();
  });
  checkSoon();
}
