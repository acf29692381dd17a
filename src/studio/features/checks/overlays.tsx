import type { ReactNode } from 'react';
import { Shape } from 'react-konva';
import { boundsOfPoints, boundsOverlap, growBounds } from '../../../core/base/bounds.ts';
import { useCamera, viewBounds } from '../../state/camera.ts';
import { usePreferences } from '../../state/preferences.ts';
import { useStudio } from '../../state/store.ts';
import { PROBLEMS_TAB } from './actions.ts';
import { useChecks } from './live-checks.ts';

const RING = { color: '#ff4d42', radius: 19, width: 2 };
const CURRENT_RING = { color: '#ffffff', radius: 28, width: 3 };
const HALO = '#17130fc0';
/** With more in view than this, rings would hide the level. */
const MOST_RINGS = 100;

export function ReachOverlay(): ReactNode {
  const showsReach = usePreferences((preferences) => preferences.reachability);
  const reach = useChecks((state) => state.reach);
  const levelId = useStudio((state) => state.levelId);
  if (!showsReach || reach?.level.id !== levelId) return null;
  const { level, bitmap } = reach;
  return (
    <Shape
      sceneFunc={({ _context: context }) => {
        context.imageSmoothingEnabled = bitmap.width > level.width || context.getTransform().a < 1;
        context.drawImage(bitmap, 0, 0, level.width, level.height);
      }}
    />
  );
}

/** Rings the open level's problems, while the user is looking for them. */
export function ProblemRings(): ReactNode {
  const { problems, current } = useChecks();
  const showsReach = usePreferences((preferences) => preferences.reachability);
  const levelId = useStudio((state) => state.levelId);
  const isListed = useStudio((state) => state.tabId === PROBLEMS_TAB);
  const pixel = 1 / useCamera().zoom;
  if (!isListed && !showsReach) return null;
  const view = growBounds(viewBounds(), CURRENT_RING.radius * pixel);
  const inView = problems.filter(
    (problem) => problem.levelId === levelId && boundsOverlap(view, boundsOfPoints([[problem.x, problem.y]])),
  );
  const ringed = inView.length > MOST_RINGS ? inView.filter((problem) => problem === current) : inView;
  return (
    <Shape
      sceneFunc={({ _context: context }) => {
        for (const problem of ringed) {
          const { radius, width, color } = problem === current ? CURRENT_RING : RING;
          context.beginPath();
          context.arc(problem.x, problem.y, radius * pixel, 0, 2 * Math.PI);
          Object.assign(context, { strokeStyle: HALO, lineWidth: (width + 2.5) * pixel }).stroke();
          Object.assign(context, { strokeStyle: color, lineWidth: width * pixel }).stroke();
        }
      }}
    />
  );
}
