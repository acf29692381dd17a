import { create } from 'zustand';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import type { Role } from '../../../core/project/schema/shape.ts';

export type PaintMode = 'ellipse' | 'rect' | 'polygon' | 'lasso' | 'stroke' | 'line' | 'run';

/** Fill lays a ladder, a bridge and a river in different ways. */
export type FillManner = 'fitting' | 'walkway' | 'loose';

/** What the next shape of a role will be like. */
export interface Brush {
  mode: PaintMode;
  width: number;
  roughness: number;
  smoothing: number;
  /** Names, which brush-materials.ts looks up. */
  material?: string;
  lining?: string;
  manner?: FillManner;
}

export const WIDTH_RANGE = { min: 0.5, max: 16, typedMax: LIMITS.levelSide, step: 0.5 };

export const FILL_BRUSHES: Record<FillManner, Brush> = {
  loose: { manner: 'loose', mode: 'stroke', width: 3, roughness: 0.7, smoothing: 1 },
  walkway: { manner: 'walkway', mode: 'run', width: 2, roughness: 0, smoothing: 0 },
  fitting: { manner: 'fitting', mode: 'run', width: 1, roughness: 0, smoothing: 0 },
};

interface Brushes extends Record<Role, Brush> {
  /** Fill's brushes for the other manners, as they were left. */
  laidAside: Partial<Record<FillManner, Brush>>;
  /** The eyedropper is in hand. */
  isPicking: boolean;
}

export const useBrushes = create<Brushes>(() => ({
  room: { mode: 'ellipse', width: 3, roughness: 0.7, smoothing: 0.5 },
  passage: { mode: 'stroke', width: 3, roughness: 0.7, smoothing: 1 },
  wall: { mode: 'stroke', width: 2, roughness: 0.7, smoothing: 0.8 },
  fill: FILL_BRUSHES.loose,
  laidAside: {},
  isPicking: false,
}));

export function setBrush(role: Role, change: Partial<Brush>): void {
  useBrushes.setState((brushes) => ({ [role]: { ...brushes[role], ...change } }));
}

export function drawsBox({ mode }: Brush): boolean {
  return mode === 'ellipse' || mode === 'rect' || mode === 'run';
}

export function drawsPath({ mode }: Brush): boolean {
  return mode === 'stroke' || mode === 'line';
}
