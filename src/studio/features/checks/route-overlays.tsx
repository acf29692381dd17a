import type { ReactNode } from 'react';
import { Arrow, Circle, Group, Line, Rect } from 'react-konva';
import { jumpArc } from '../../../core/play/movement/jump-arc.ts';
import { bodyOf } from '../../../core/play/movement/rules.ts';
import { playerOf } from '../../../core/project/schema/player.ts';
import { useHover } from '../../commands/pointer.ts';
import { useZoom } from '../../state/camera.ts';
import { usePreferences } from '../../state/preferences.ts';
import { committedLevel, committedProject, useStudio } from '../../state/store.ts';
import { PROBLEMS_TAB } from './actions.ts';
import { useGhost } from './ghost.ts';
import { useChecks } from './live-checks.ts';

const COLORS = { gap: '#ff4d42', tight: '#ffc400', ghost: '#ffffff', halo: '#17130f' };
/** Steps of the route that show behind the ghost. */
const TAIL = 180;

/** The jumps that are too high or too wide, and the tight places, while the user is looking for them. */
export function GapsAndTightPlaces(): ReactNode {
  const problems = useChecks((state) => state.problems);
  const solution = useChecks((state) => state.solution);
  const showsReach = usePreferences((preferences) => preferences.reachability);
  const openId = useStudio((state) => state.levelId);
  const isListed = useStudio((state) => state.tabId === PROBLEMS_TAB);
  const checksJumps = useStudio((state) => committedProject(state).checkJumps !== false);
  const isDrafting = useStudio((state) => state.gestureStart !== undefined);
  const pixel = 1 / useZoom();
  if (isDrafting || !checksJumps || (!isListed && !showsReach)) return null;
  const gaps = problems.flatMap(({ levelId, gap }) => (levelId === openId && gap ? [gap] : []));
  const tight = solution?.tight.filter(({ levelId }) => levelId === openId) ?? [];
  const dashed = { strokeWidth: 2.5 * pixel, dash: [6 * pixel, 4 * pixel] };
  return (
    <Group>
      {gaps.map(({ from, to }, index) => (
        <Arrow
          key={index}
          points={[...from, ...to]}
          stroke={COLORS.gap}
          fill={COLORS.gap}
          pointerLength={8 * pixel}
          pointerWidth={8 * pixel}
          {...dashed}
        />
      ))}
      {tight.map(({ x, y }, index) => (
        <Circle key={index} x={x} y={y} radius={19 * pixel} stroke={COLORS.tight} {...dashed} />
      ))}
    </Group>
  );
}

/** Where the player's feet go in a running jump from the pointer, either way. Rock does not stop the arcs. */
export function JumpArcs(): ReactNode {
  const showsReach = usePreferences((preferences) => preferences.reachability);
  const player = useStudio((state) =>
    showsReach && !state.gestureStart && committedLevel(state).view === 'side'
      ? playerOf(committedProject(state))
      : undefined,
  );
  const point = useHover(({ pointer }) => player && pointer?.point);
  const pixel = 1 / useZoom();
  if (!player || !point) return null;
  const points = [...jumpArc(player, point, -1).reverse(), ...jumpArc(player, point, 1)].flat();
  return (
    <Group>
      <Line points={points} stroke={COLORS.halo} strokeWidth={3.5 * pixel} opacity={0.5} lineJoin="round" />
      <Line points={points} stroke={COLORS.ghost} strokeWidth={2 * pixel} dash={[5 * pixel, 3 * pixel]} />
    </Group>
  );
}

export function GhostOverlay(): ReactNode {
  const ghost = useGhost((state) => state.ghost);
  const project = useStudio((state) => ghost && committedProject(state));
  const level = useStudio((state) => ghost && committedLevel(state));
  const pixel = 1 / useZoom();
  if (!ghost || !project || !level) return null;
  const { levelId, points } = ghost.trail[ghost.leg]!;
  if (levelId !== level.id) return null;
  const step = Math.floor(ghost.step);
  const [x, y] = points[step]!;
  const { width, height } = bodyOf(project, level);
  const tail = points.slice(Math.max(0, step - TAIL), step + 1).flat();
  return (
    <Group>
      <Line points={tail} stroke={COLORS.halo} strokeWidth={4 * pixel} opacity={0.5} lineJoin="round" />
      <Line points={tail} stroke={COLORS.ghost} strokeWidth={2 * pixel} lineJoin="round" />
      <Rect
        x={x - width / 2}
        y={y - height / 2}
        width={width}
        height={height}
        cornerRadius={width / 4}
        fill={COLORS.ghost}
        stroke={COLORS.halo}
        strokeWidth={1.5 * pixel}
      />
    </Group>
  );
}
