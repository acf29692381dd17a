import { useEffect, useRef, useState } from 'react';
import type { TraceSettings } from '../../../core/editing/pictures/trace.ts';
import { counted } from '../../../core/project/names.ts';
import type { JobWorker } from '../../workers/job-worker.ts';
import type { PictureJobs, TracePreview } from './picture.worker.ts';

interface Outcome extends Partial<TracePreview> {
  settings?: TraceSettings;
  problem?: string;
}

/** Traces one set of settings at a time, and passes over those that were replaced while they waited. */
export function useTracePreview(worker: JobWorker<PictureJobs>, settings: TraceSettings): Outcome {
  const [outcome, setOutcome] = useState<Outcome>({});
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    let replaced = false;
    queue.current = queue.current
      .then(async () => {
        if (!replaced) setOutcome({ settings, ...(await worker.run((jobs) => jobs.preview(settings))) });
      })
      .catch(({ message }: Error) => setOutcome({ settings, problem: message }));
    return () => void (replaced = true);
  }, [worker, settings]);
  return outcome;
}

export function describeTrace({ counts: { room = 0, wall = 0 } = {}, problem }: Outcome): string {
  if (room === 0) return problem ?? 'Nothing is open. Try another threshold.';
  return `${counted(room, 'room')} and ${counted(wall, 'wall')}`;
}
