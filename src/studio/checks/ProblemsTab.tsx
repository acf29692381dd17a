import {
  Check,
  CircleCheck,
  Info,
  LockKeyhole,
  Mountain,
  Split,
  Unlink,
  FoldHorizontal,
  RouteOff,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { notesOn } from '../../core/checks/notes.ts';
import { countProblems, type Problem, type ProblemKind } from '../../core/checks/problem.ts';
import { builtLevel } from '../../core/placing/built-level.ts';
import { usePreferences } from '../state/preferences.ts';
import { committedLevel, committedProject, useStudio } from '../state/store.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { SwitchField } from '../ui/fields.tsx';
import { Section } from '../ui/Section.tsx';
import { canBeMeant, goToProblem, markAsMeant } from './actions.ts';
import { toggleReach, useChecks } from './live-checks.ts';
import { REACH_COLORS } from './reach-colors.ts';

const ICONS: Record<ProblemKind, LucideIcon> = {
  buried: Mountain,
  unreachable: RouteOff,
  narrow: FoldHorizontal,
  mismatch: Split,
  locked: LockKeyhole,
  reference: Unlink,
};

const PAGE = 30;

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
      {canBeMeant(problem) && <IconButton icon={Check} label="Mark as meant" onClick={() => markAsMeant(problem)} />}
    </li>
  );
}

function LevelProblems({ problems, isOpen }: { problems: Problem[]; isOpen: boolean }): ReactNode {
  const [wanted, setWanted] = useState(0);
  const current = useChecks((state) => (state.current ? problems.indexOf(state.current) : -1));
  // Other levels show only their first few, so that a project of many levels still makes a short list.
  const shown = Math.max(wanted, isOpen ? PAGE : 3, current + 1);
  return (
    <>
      <h3 className="truncate problem-level">{problems[0]!.level}</h3>
      <ul className="problem-list">
        {problems.slice(0, shown).map((problem, index) => (
          <ProblemRow key={index} problem={problem} />
        ))}
      </ul>
      {problems.length > shown && (
        <Button variant="quiet" onClick={() => setWanted(shown + PAGE)}>
          {(problems.length - shown).toLocaleString('en')} more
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
              done: 'Nothing was found that would stop a player.',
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
  return (
    <Section title="Reachability">
      <SwitchField
        label="Show on canvas"
        hint="Where the player can go, with every door open"
        value={showsReach}
        onChange={toggleReach}
      />
      {showsReach && (
        <ul className="reach-legend">
          {Object.values(REACH_COLORS).map(({ label, color }) => (
            <li key={label} className="row">
              <span style={{ background: color }} />
              {label}
            </li>
          ))}
        </ul>
      )}
      {notesOn(level).map((note) => (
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
      <ProblemList />
    </div>
  );
}
