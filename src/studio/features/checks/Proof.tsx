import {
  CircleCheck,
  CircleHelp,
  CircleX,
  FastForward,
  Ghost,
  Infinity as Endless,
  Info,
  Pause,
  Play,
  Square,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Pickup, Solution, Verdict } from '../../../core/play/proof/solve.ts';
import { edit } from '../../state/history.ts';
import { committedProject, useStudio } from '../../state/store.ts';
import { Button, IconButton } from '../../widgets/Button.tsx';
import { Section } from '../../widgets/Section.tsx';
import { goToPlace } from './actions.ts';
import { changeSpeed, playGhost, stopGhost, togglePause, useGhost } from './ghost.ts';
import { useChecks } from './live-checks.ts';

const ICONS: Record<Verdict, LucideIcon> = {
  proved: CircleCheck,
  impossible: CircleX,
  unproved: CircleHelp,
  endless: Endless,
};
const NEEDS: Record<Pickup['need'], string> = {
  needed: 'needed',
  skippable: 'can be skipped',
  unknown: 'may be needed',
};

function GhostControls({ solution }: { solution: Solution }): ReactNode {
  const speed = useGhost(({ ghost }) => ghost?.speed);
  const isPaused = useGhost(({ ghost }) => ghost?.isPaused);
  if (speed === undefined) {
    return (
      <Button icon={Ghost} onClick={() => playGhost(solution)}>
        Solve
      </Button>
    );
  }
  return (
    <div className="row">
      <IconButton icon={isPaused ? Play : Pause} label={isPaused ? 'Resume' : 'Pause'} onClick={togglePause} />
      <IconButton icon={Square} label="Stop the ghost" onClick={stopGhost} />
      <Button variant="quiet" icon={FastForward} onClick={changeSpeed}>
        Speed {speed}×
      </Button>
    </div>
  );
}

function Findings({ solution }: { solution: Solution }): ReactNode {
  const { verdict, summary, order, skipped, tight, notes } = solution;
  const Icon = ICONS[verdict];
  return (
    <>
      <p className="check-note" data-verdict={verdict}>
        <Icon aria-hidden />
        {summary}
      </p>
      {verdict === 'proved' && <GhostControls solution={solution} />}
      {order.length > 0 && (
        <ol className="pickup-order" aria-label="Order of keys and abilities">
          {order.map(({ markerId, name, need }) => (
            <li key={markerId}>
              The {name} <span className="muted">({NEEDS[need]})</span>
            </li>
          ))}
        </ol>
      )}
      {skipped.length > 0 && (
        <p className="check-note muted">The route does without: {skipped.map(({ name }) => name).join(', ')}.</p>
      )}
      {tight.length > 0 && (
        <ul aria-label="Tight places">
          {tight.map((place, index) => (
            <li key={index} className="list-row problem-row">
              <button type="button" className="grow" onClick={() => goToPlace(place)}>
                <CircleHelp aria-hidden />
                <span className="grow">
                  {place.message} <span className="muted">({place.level})</span>
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
      {notes.map((note) => (
        <p key={note} className="check-note muted">
          <Info aria-hidden />
          {note}
        </p>
      ))}
    </>
  );
}

function JumpsOffer(): ReactNode {
  return (
    <>
      <p className="check-note muted">
        <Info aria-hidden />
        This project is checked without gravity, so nothing is proved.
      </p>
      <Button onClick={() => edit('Check jumps', (project) => ({ ...project, checkJumps: true }))}>Check jumps</Button>
    </>
  );
}

/** Whether the game can be finished. */
export function Proof(): ReactNode {
  const solution = useChecks((state) => state.solution);
  const hasFailed = useChecks((state) => state.status === 'failed');
  const ignoresJumps = useStudio((state) => committedProject(state).checkJumps === false);
  if (hasFailed) return null;
  const findings = solution ? <Findings solution={solution} /> : <p className="muted">Looking for a route…</p>;
  return <Section title="Proof">{ignoresJumps ? <JumpsOffer /> : findings}</Section>;
}
