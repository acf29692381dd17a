import type { Project } from './schema.ts';

export function writeProject(project: Project): string {
  return `${JSON.stringify(project, null, 2)}\n`;
}
