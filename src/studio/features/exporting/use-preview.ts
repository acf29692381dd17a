import { useEffect, useState } from 'react';
import type { ExportOptions } from '../../../core/formats/plan.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { ExportClient } from './export-client.ts';
import type { Listing } from './export.worker.ts';

export interface Answer<T> {
  /** The latest answer, which stays on show while a newer one is awaited. */
  value?: T;
  problem?: string;
  isStale: boolean;
}

function useWorker(project: Project): ExportClient | undefined {
  const [worker, setWorker] = useState<ExportClient>();
  useEffect(() => {
    const controller = new AbortController();
    const started = new ExportClient(controller.signal);
    const ready = (): void => setWorker(started);
    // A failure shows in the answers, since every later question fails too.
    started.load(project).then(ready, ready);
    return () => controller.abort();
  }, [project]);
  return worker;
}

/** Asks one question at a time, so that dragging a slider skips those that are already out of date. */
function useAnswer<Question, T>(
  project: Project,
  question: Question,
  ask: (worker: ExportClient, question: Question) => Promise<T>,
): Answer<T> {
  const worker = useWorker(project);
  const [answer, setAnswer] = useState<{ to?: string; value?: T; problem?: string }>({});
  const [pending, setPending] = useState<string>();
  const wanted = JSON.stringify(question);
  if (worker && pending === answer.to && pending !== wanted) setPending(wanted);
  useEffect(() => {
    if (!worker || !pending) return;
    ask(worker, JSON.parse(pending) as Question).then(
      (value) => setAnswer({ to: pending, value }),
      (error: Error) => setAnswer({ to: pending, problem: error.message }),
    );
  }, [worker, pending, ask]);
  return { ...answer, isStale: answer.to !== wanted };
}

const askPlan = (worker: ExportClient, options: ExportOptions): Promise<Listing> => worker.planLevels(options);
const askPicture = (worker: ExportClient, options: ExportOptions): Promise<Blob | null> => worker.picture(options);

// Each has a worker of its own, so that the list of files never waits for a large level's picture.

export function usePlan(project: Project, options: ExportOptions): Answer<Listing> {
  return useAnswer(project, options, askPlan);
}

export function usePicture(project: Project, options: ExportOptions): Answer<Blob | null> {
  return useAnswer(project, options, askPicture);
}
