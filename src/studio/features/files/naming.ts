import { UNTITLED_NAME, type Project } from '../../../core/project/schema/project.ts';

export function stemOf(fileName: string): string {
  return fileName.replace(/\.karst$/i, '');
}

/** The name that a project takes when it is saved as another file. One that the user chose stays. */
export function nameAfter({ name }: Project, oldFileName: string, newFileName: string): string {
  const followsFile = name === UNTITLED_NAME || name === stemOf(oldFileName);
  return (followsFile && stemOf(newFileName).trim()) || name;
}
