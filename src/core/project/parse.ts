import * as z from 'zod';
import { InputError } from '../errors.ts';
import { projectSchema, type Project } from './schema.ts';

export function parseProject(text: string): Project {
  const result = projectSchema.safeParse(JSON.parse(text));
  if (!result.success) throw new InputError(z.prettifyError(result.error));
  return result.data;
}

export interface ReadProject {
  project: Project;
  /** What had to be mended, as sentences for the user. */
  repairs: string[];
}

export function readProject(text: string): ReadProject {
  return { project: parseProject(text), repairs: [] };
}
