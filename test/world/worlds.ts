import { createProject } from '../../src/core/project/create.ts';
import { levelSchema } from '../../src/core/project/schema/project.ts';

export const room = (id, x, y, width, height) => ({ id, role: 'room', kind: 'rect', x, y, width, height });

/** 32 by 24 cells, with a room in the middle. */
export function level(id, world, { shapes = [], ...more } = {}) {
  const layers = [{ id: `${id}-layer`, shapes: [room(`${id}-room`, 16, 12, 20, 12), ...shapes] }];
  return levelSchema.parse({ id, name: id, width: 32, height: 24, ...(world && { world }), layers, ...more });
}

export const projectOf = (...levels) => ({ ...createProject('Deep'), levels });

export const at = (x, y, depth = 0, name = '') => ({ x, y, depth, ...(name && { name }) });
