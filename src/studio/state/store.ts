import type { ComponentType } from 'react';
import { create } from 'zustand';
import { receivingLayer } from '../../core/editing/objects/shape-kind.ts';
import { createProject } from '../../core/project/create.ts';
import { findPrefab } from '../../core/project/prefabs.ts';
import type { Layer, Level, Project } from '../../core/project/schema/project.ts';
import type { Interaction } from './tool.ts';

export const VIEWS = ['cave', 'tiles', 'painting'] as const;

/** x, y is the cell at the canvas's top left; zoom is CSS pixels a cell. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

/** What undo brings back: the project, and where the user was in it. */
export interface Snapshot {
  project: Project;
  /** The open level, or the prefab that is open in its place. */
  levelId: string;
  layerId: string | undefined;
  /** Ids of objects of any kind in the open level. */
  selection: ReadonlySet<string>;
}

export interface Step {
  label: string;
  before: Snapshot;
  after: Snapshot;
  group: symbol | undefined;
  /** About what it costs to keep. */
  bytes: number;
}

/** Something shown in the canvas's place or next to it. */
export interface Stage {
  Component: ComponentType;
  placement: 'beside' | 'instead';
  /** No shortcut fires while it is open. */
  ownsKeys?: boolean;
}

export interface StudioState extends Snapshot {
  past: readonly Step[];
  future: readonly Step[];
  /** What is on disk. Undefined for work that has no saved form, such as recovered work. */
  savedProject: Project | undefined;
  /** Counts the projects opened, so that slow work can tell that its project has gone. */
  opened: number;
  /** Set during a gesture, when `project` holds its draft. */
  gestureStart: Snapshot | undefined;
  editGroup: symbol | undefined;
  interaction: Interaction | undefined;
  /** Counts only while that shape is all that is selected. `chosen` holds indices of its points. */
  pointEditing: { shapeId: string; chosen: readonly number[] } | undefined;
  toolId: string;
  tabId: string;
  view: (typeof VIEWS)[number];
  /** By level id. A level with none is fitted to the view. */
  cameras: Readonly<Record<string, Camera>>;
  viewport: { width: number; height: number };
  stage: Stage | undefined;
  /** Set by a host that shows the menus itself. */
  nativeMenus: boolean;
}

export const NOTHING: ReadonlySet<string> = new Set();

const blank = createProject();

/** The project changes only through history.ts. The rest is view state, which is neither saved nor undone. */
export const useStudio = create<StudioState>(() => ({
  project: blank,
  levelId: blank.levels[0]!.id,
  layerId: undefined,
  selection: NOTHING,
  past: [],
  future: [],
  savedProject: blank,
  opened: 0,
  gestureStart: undefined,
  editGroup: undefined,
  interaction: undefined,
  pointEditing: undefined,
  toolId: 'room',
  tabId: 'inspector',
  view: 'cave',
  cameras: {},
  viewport: { width: 800, height: 600 },
  stage: undefined,
  nativeMenus: false,
}));

export const studio = useStudio.getState;

// Selectors: `useStudio(currentLevel)` in a component, `currentLevel(studio())` elsewhere.

export function openedPrefab({ project, levelId }: Pick<Snapshot, 'project' | 'levelId'>): Level | undefined {
  return findPrefab(project, levelId);
}

export function currentLevel({ project, levelId }: Pick<Snapshot, 'project' | 'levelId'>): Level {
  return project.levels.find(({ id }) => id === levelId) ?? findPrefab(project, levelId) ?? project.levels[0]!;
}

export function currentLayer(state: Snapshot): Layer | undefined {
  return receivingLayer(currentLevel(state), state.layerId);
}

/** The project without the draft of a gesture in progress: the one to save or export. */
export function committedProject(state: StudioState): Project {
  return state.gestureStart?.project ?? state.project;
}

export function committedLevel(state: StudioState): Level {
  return currentLevel(state.gestureStart ?? state);
}

/** For checks and exports, which know no prefabs: the open level, or the first while a prefab is open. */
export function committedGameLevel(state: StudioState): Level {
  return openedPrefab(state) ? committedProject(state).levels[0]! : committedLevel(state);
}

export function isUnsaved(state: StudioState): boolean {
  return committedProject(state) !== state.savedProject;
}
