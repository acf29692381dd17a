import { create } from 'zustand';
import { UNTITLED_NAME, type Project } from '../../../core/project/schema/project.ts';
import type { ProjectFile } from '../../../host/host.ts';

/** Where the open project lives. */
export interface OpenFile {
  /** What the title calls it. */
  name: string;
  /** Absent until there is a place to save to. */
  file?: ProjectFile;
  /** The version of `file` that the open project grew from. A save replaces no other without asking. */
  stamp?: string;
  /** What that version holds. */
  base?: Project;
}

export const UNTITLED: OpenFile = { name: UNTITLED_NAME };

export const useOpenFile = create<OpenFile>(() => UNTITLED);

let lastTurn: Promise<unknown> = Promise.resolve();

/** Opens, saves and reloads run one after another, so that none acts on what another is halfway through. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => {});
  return turn;
}
