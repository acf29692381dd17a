import { customAlphabet } from 'nanoid/non-secure';
import {
  FORMAT_VERSION,
  layerSchema,
  levelSchema,
  projectSchema,
  UNTITLED_NAME,
  type Layer,
  type Level,
  type Project,
} from './schema/project.ts';
import type { Point } from './schema/shape.ts';

/** Random, not counted, so that two git branches never hand out the same id. */
export const createId: () => string = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 10);

/** Edits round what they store, so the file holds exactly what was baked. */
export function roundStored(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}

export function createLayer(name: string): Layer {
  return layerSchema.parse({ id: createId(), name });
}

export function createLevel(name: string, width = 64, height = 48): Level {
  return levelSchema.parse({ id: createId(), name, width, height, layers: [createLayer('Cave')] });
}

export function createProject(name = UNTITLED_NAME, level: Level = createLevel('Level 1')): Project {
  return projectSchema.parse({ format: 'karst', version: FORMAT_VERSION, name, levels: [level] });
}

export function roundPoint([x, y]: Point): Point {
  return [roundStored(x), roundStored(y)];
}
