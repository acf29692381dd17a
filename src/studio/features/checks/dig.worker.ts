import { expose } from 'comlink';
import { passageToMend } from '../../../core/editing/structure/dig.ts';
import type { Problem } from '../../../core/play/reach/problem.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import type { Shape } from '../../../core/project/schema/shape.ts';
import { Mirror, type Parcel } from '../../workers/mirror.ts';

const project = new Mirror<Project>();

const jobs = {
  take: (parcel: Parcel): void => project.take(parcel),
  dig: (problem: Problem): Shape | undefined => passageToMend(project.value, problem),
};

export type DigJobs = typeof jobs;

expose(jobs);
