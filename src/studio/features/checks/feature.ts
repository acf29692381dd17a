import { Route, TriangleAlert } from 'lucide-react';
import { grouped } from '../../state/command.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { usePreferences } from '../../state/preferences.ts';
import { goToNextProblem, openProblems, PROBLEMS_TAB } from './actions.ts';
import './checks.css';
import { startChecks, toggleReach } from './live-checks.ts';
import { ProblemRings, ReachOverlay } from './overlays.tsx';
import { ProblemCount } from './ProblemCount.tsx';
import { ProblemsTab } from './ProblemsTab.tsx';
import { GapsAndTightPlaces, GhostOverlay, JumpArcs } from './route-overlays.tsx';

/** Apart from the rest, so that it can be drawn under the markers. */
export const reachFeature: StudioFeature = {
  commands: [
    {
      id: 'view.reach',
      label: 'Reachability',
      icon: Route,
      menu: 'View',
      group: 'reach',
      keys: ['O'],
      checked: () => usePreferences.getState().reachability,
      run: toggleReach,
    },
  ],
  overlays: [ReachOverlay],
};

export const checksFeature: StudioFeature = {
  commands: grouped({ menu: 'Level', group: 'play', submenu: 'Problems' }, [
    { id: 'problems.show', label: 'Show problems', icon: TriangleAlert, run: openProblems },
    { id: 'problems.next', label: 'Next problem', keys: ['N', 'F8'], run: () => goToNextProblem(1) },
    {
      id: 'problems.previous',
      label: 'Previous problem',
      keys: ['Shift+N', 'Shift+F8'],
      run: () => goToNextProblem(-1),
    },
  ]),
  tabs: [{ id: PROBLEMS_TAB, title: 'Problems', Component: ProblemsTab }],
  overlays: [ProblemRings, GapsAndTightPlaces, JumpArcs, GhostOverlay],
  statusBar: [ProblemCount],
  start: startChecks,
};
