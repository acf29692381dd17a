import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { countProblems } from '../../../core/play/reach/problem.ts';
import { Button } from '../../widgets/Button.tsx';
import { openProblems } from './actions.ts';
import { useChecks } from './live-checks.ts';

export function ProblemCount(): ReactNode {
  const count = useChecks((state) => state.problems.length);
  const status = useChecks((state) => state.status);
  const isFine = count === 0 && status !== 'failed';
  return (
    <Button
      variant="quiet"
      className="problem-count"
      data-fine={isFine}
      aria-busy={status === 'checking'}
      icon={isFine ? CircleCheck : TriangleAlert}
      onClick={openProblems}
    >
      {status === 'failed' ? 'Not checked' : countProblems(count)}
    </Button>
  );
}
