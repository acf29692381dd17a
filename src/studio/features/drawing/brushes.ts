import { create } from 'zustand';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import type { Role } from '../../../core/project/schema/shape.ts';

export type PaintMode = 'ellipse' | 'rect' | 'polygon' | 'lasso' | 'stroke' | 'line';

/** What the next shape of a role will be like. */
export interface Brush {
  mode: PaintMode;
  width: number;
  roughness: number;
  smoothing: number;
}

export const WIDTH_RANGE = { min: 0.5, max: 16, typedMax: LIMITS.levelSide, step: 0.5 };

export const useBrushes = create<Record<Role, Brush>>(() => ({
  room: { mode: 'ellipse', width: 3, roughness: 0.7, smoothing: 0.5 },
  passage: { mode: 'stroke', width: 3, roughness: 0.7, smoothing: 1 },
  wall: { mode: 'stroke', width: 2, roughness: 0.7, smoothing: 0.8 },
  fill: { mode: 'stroke', width: 3, roughness: 0.7, smoothing: 1 },
}));

export function setBrush(role: Role, change: Partial<Brush>): void {
  useBrushes.setState((brushes) => ({ [role]: { ...brushes[role], ...change } }));
}

export function drawsPath({ mode }: Brush): boolean {
  return mode === 'stroke' || mode === 'line';
}
