import {
  Check,
  ChevronLeft,
  ChevronRight,
  CircleCheck,
  DoorOpen,
  Info,
  LockKeyhole,
  Mountain,
  Split,
  Unlink,
  Unplug,
  Plug,
  FoldHorizontal,
  RouteOff,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { clamp } from '../../../core/base/math.ts';
import { canDig } from '../../../core/editing/structure/dig.ts';
import { builtLevel } from '../../../core/generators/placing/built-level.ts';
import { notesOn } from '../../../core/play/checks/notes.ts';
import { countProblems, type Problem, type ProblemKind } from '../../../core/play/reach/problem.ts';
import { usePreferences } from '../../state/preferences.ts';
import { committedLevel, committedProject, useStudio } from '../../state/store.ts';
import { Button, IconButton } from '../../widgets/Button.tsx';
import { SwitchField } from '../../widgets/fields.tsx';
import { Section } from '../../widgets/Section.tsx';
import { joinMissedOpenings } from '../world/join.ts';
import { canBeMeant, goToProblem, markAsMeant } from './actions.ts';
import { DigButton } from './DigButton.tsx';
import { toggleReach, useChecks } from './live-checks.ts';
import { Proof } from './Proof.tsx';
import { REACH_COLORS } from './reach-colors.ts';

const ICONS: Record<ProblemKind, LucideIcon> = {
  buried: Mountain,
  unreachable: RouteOff,
  narrow: FoldHorizontal,
  mismatch: Split,
  bypass: DoorOpen,
  trap: TriangleAlert,
  locked: LockKeyhole,
  reference: Unlink,
  misaligned: Unplug,
};

/** Problems shown at once of the open level, and of each other one. */
const PAGE = 20;
const GLIMPSE = 3;

function ProblemRow({ problem }: { problem: Problem }): ReactNode {
  const isCurrent = useChecks(({ current }) => current === problem);
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (isCurrent) row.current!.scrollIntoView({ block: 'nearest' });
  }, [isCurrent]);
  const Icon = ICONS[problem.kind];
  return (
    <li ref={row} className="list-row problem-row" data-current={isCurrent}>
      <button type="button" className="grow" aria-current={isCurrent} onClick={() => goToProblem(problem)}>
        <Icon aria-hidden className="problem" />
        <span className="grow">
          {problem.message}{' '}
          <span className="muted">
            ({Math.floor(problem.x)},&nbsp;{Math.floor(problem.y)})
          </span>
        </span>
      </button>
      {problem.kind === 'misaligned' && (
        <IconButton icon={Plug} label="Join the openings" onClick={() => joinMissedOpenings(problem)} />
      )}
      {canDig(problem) && <DigButton problem={problem} />}
      {canBeMeant(problem) && <IconButton icon={Check} label="Mark as meant" onClick={() => markAsMeant(problem)} />}
    </li>
  );
}

function LevelProblems({ problems, isOpen }: { problems: Problem[]; isOpen: boolean }): ReactNode {
  const current = useChecks((state) => state.current);
  // A page that the user turned to stays until they go to another problem.
  const [turned, setTurned] = useState<{ page: number; current: Problem | undefined }>();
  const ofCurrent = Math.floor((current ? problems.indexOf(current) : 0) / PAGE);
  const pages = Math.ceil(problems.length / PAGE);
  const page = clamp(turned && turned.current === current ? turned.page : ofCurrent, 0, pages - 1);
  const shown = isOpen ? problems.slice(page * PAGE, (page + 1) * PAGE) : problems.slice(0, GLIMPSE);
  return (
    <>
      <div className="row problem-level">
        <h3 className="grow truncate">{problems[0]!.level}</h3>
        {isOpen && pages > 1 && (
          <>
            <IconButton
              icon={ChevronLeft}
              label="Previous page"
              disabled={page === 0}
              onClick={() => setTurned({ page: page - 1, current })}
            />
            {page + 1} of {pages}
            <IconButton
              icon={ChevronRight}
              label="Next page"
              disabled={page === pages - 1}
              onClick={() => setTurned({ page: page + 1, current })}
            />
          </>
        )}
      </div>
      <ul className="problem-list">
        {shown.map((problem, index) => (
          <ProblemRow key={index} problem={problem} />
        ))}
      </ul>
      {!isOpen && problems.length > GLIMPSE && (
        <Button variant="quiet" onClick={() => goToProblem(problems[GLIMPSE]!)}>
          {problems.length - GLIMPSE} more
        </Button>
      )}
    </>
  );
}

function ProblemList(): ReactNode {
  const problems = useChecks((state) => state.problems);
  const status = useChecks((state) => state.status);
  const levelId = useStudio((state) => state.levelId);
  return (
    <Section title={problems.length > 0 ? countProblems(problems.length) : 'Problems'}>
      {problems.length === 0 && (
        <p className="check-note muted">
          {status === 'done' && <CircleCheck aria-hidden />}
          {
            {
              done: 'No problems were found.',
              checking: 'Checking…',
              failed: 'The checks failed. The next edit runs them again.',
            }[status]
          }
        </p>
      )}
      {[...Map.groupBy(problems, (problem) => problem.levelId)].map(([id, own]) => (
        <LevelProblems key={id} problems={own} isOpen={id === levelId} />
      ))}
    </Section>
  );
}

function Reachability(): ReactNode {
  const showsReach = usePreferences((preferences) => preferences.reachability);
  const level = useStudio((state) => builtLevel(committedProject(state), committedLevel(state)));
  const legend = useChecks((state) => state.reach?.legend);
  const checkJumps = useStudio((state) => committedProject(state).checkJumps);
  return (
    <Section title="Reachability">
      <SwitchField
        label="Show on canvas"
        hint="Where the player can go, and what opens the way"
        value={showsReach}
        onChange={toggleReach}
      />
      {showsReach && (
        <ul className="reach-legend">
          {[...Object.values(REACH_COLORS), ...(legend ?? [])].map(({ label, color }, index) => (
            <li key={index} className="row">
              <span style={{ background: color }} />
              {label}
            </li>
          ))}
        </ul>
      )}
      {notesOn({ level }, { checkJumps }).map((note) => (
        <p key={note} className="check-note muted">
          <Info aria-hidden />
          {note}
        </p>
      ))}
    </Section>
  );
}

export function ProblemsTab(): ReactNode {
  return (
    <div className="problems-tab">
      <Reachability />
      <Proof />
      <ProblemList />
    </div>
  );
}
