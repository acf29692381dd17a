import { expose } from 'comlink';
import { fillAt } from '../../../core/editing/filling/fill-at.ts';
import type { Material } from '../../../core/project/schema/material.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { Mirror, type Parcel } from '../../workers/mirror.ts';

const project = new Mirror<Project>();

const jobs = {
  take: (parcel: Parcel): void => project.take(parcel),
  /** In the project's one level. */
  fill: (material: Material, point: Point): ReturnType<typeof fillAt> =>
    fillAt(project.value, project.value.levels[0]!, material, point),
};

export type FillJobs = typeof jobs;

expose(jobs);
