import type { ComponentType } from 'react';
import type { ObjectKind } from '../../core/editing/objects/object-kind.ts';
import type { Point } from '../../core/project/schema/shape.ts';
import type { Command } from './command.ts';
import type { StudioState } from './store.ts';
import type { Pointer, Tool } from './tool.ts';

export interface Panel {
  id: string;
  title: string;
  Component: ComponentType;
  /** Buttons beside the title of a docked panel. */
  Actions?: ComponentType;
}

interface InspectorSection {
  id: string;
  /** Sections about the level or the project show when nothing is selected. */
  shows(state: StudioState): boolean;
  /** Renders one or more `Section`s. */
  Component: ComponentType;
}

/** Takes what is dragged onto the canvas with this `dataTransfer` type. `point` is in cells. */
interface CanvasDrop {
  type: string;
  drop(data: string, point: Point): void;
}

/** Everything that a part of the studio can add to it. Each is listed in features.ts. */
export interface StudioFeature {
  commands?: Command[];
  tools?: Tool[];
  /** Tabs of the side pane, on the right. Only the open one is mounted. */
  tabs?: Panel[];
  /** Always in view, on the left under the tools. */
  docked?: Panel[];
  inspector?: InspectorSection[];
  /** Konva nodes in cells, over the cave and under the selection. They get no pointer events: tools do. */
  overlays?: ComponentType[];
  kinds?: ObjectKind[];
  drops?: CanvasDrop[];
  /** Each gives what a click here does in place of the tool's, if anything. A drag is still the tool's. */
  clicks?: ((pointer: Pointer) => (() => void) | undefined)[];
  /** Hear a double click with the Select tool, to open what is selected if it is theirs. */
  openers?: (() => void)[];
  /** Hear where the canvas's context menu is about to open. */
  beforeMenu?: ((pointer: Pointer) => void)[];
  /** Shown at the right of the top bar, in the status bar, and under the hint of an empty level. */
  topBar?: ComponentType[];
  statusBar?: ComponentType[];
  welcome?: ComponentType[];
  /** Bars across the top of the canvas. */
  banners?: ComponentType[];
  /** Mounted once, for as long as the studio runs. */
  roots?: ComponentType[];
  /** Runs once, before the first render. */
  start?: () => void;
}

type Lists = Required<Omit<StudioFeature, 'start'>>;

let installed: readonly StudioFeature[] = [];

export function installFeatures(features: readonly StudioFeature[]): void {
  installed = features;
}

/** One list from every feature, joined in the order of features.ts. */
export function contributed<Name extends keyof Lists>(name: Name): Lists[Name][number][] {
  return installed.flatMap((feature): Lists[Name][number][] => feature[name] ?? []);
}
