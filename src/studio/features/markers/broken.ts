import { shallow } from 'zustand/shallow';
import { withAllCopiesExpanded } from '../../../core/generators/placing/copies.ts';
import { brokenReferences, type BrokenReference } from '../../../core/project/references.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { committedProject, type StudioState } from '../../state/store.ts';

interface Broken {
  references: BrokenReference[];
  markerIds: ReadonlySet<string>;
}

let last: { project: Project; inputs: unknown[]; broken: Broken } | undefined;

/** The project's broken references. They are looked for again only when a marker, a type or a level has changed. */
export function brokenNow(state: StudioState): Broken {
  const project = withAllCopiesExpanded(committedProject(state));
  if (last?.project === project) return last.broken;
  const inputs = [project.markerTypes, ...project.levels.flatMap(({ id, name, markers }) => [id, name, markers])];
  if (last && shallow(last.inputs, inputs)) last = { ...last, project };
  else {
    const references = brokenReferences(project);
    last = { project, inputs, broken: { references, markerIds: new Set(references.map(({ marker }) => marker.id)) } };
  }
  return last.broken;
}
