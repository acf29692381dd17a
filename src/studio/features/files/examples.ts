import { parseProject } from '../../../core/project/file/parse.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { showProject } from './open.ts';
import { mayLeave } from './save.ts';

export interface Example {
  name: string;
  commandId: string;
  load(): Promise<Project>;
}

const texts = import.meta.glob<string>('../../../../resources/examples/*.karst', { query: '?raw', import: 'default' });

export const EXAMPLES: Example[] = Object.entries(texts).map(([path, loadText]) => {
  const stem = /([^/]+)\.karst$/.exec(path)![1]!;
  const words = stem.replaceAll('-', ' ');
  return {
    name: words[0]!.toUpperCase() + words.slice(1),
    commandId: `file.example.${stem}`,
    load: async () => parseProject(await loadText()),
  };
});

export async function openExample(example: Example): Promise<void> {
  const project = await example.load();
  if (await mayLeave()) showProject({ project, repairs: [] }, { name: example.name });
}
