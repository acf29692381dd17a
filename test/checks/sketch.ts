// Short ways to write down levels.
import { parseProject } from '../../src/core/index.ts';

let count = 0;
const id = () => `id${count++}`;

const box =
  (role) =>
  (left, top, right, bottom, rest = {}) => ({
    id: id(),
    role,
    kind: 'rect',
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
    ...rest,
  });
export const room = box('room');
export const wall = box('wall');
export const fill = (material, left, top, right, bottom, rest = {}) =>
  box('fill')(left, top, right, bottom, { material, ...rest });
export const passage = (width, ...points) => ({ id: id(), role: 'passage', kind: 'path', width, points });
export const polygon = (role, ...points) => ({ id: id(), role, kind: 'polygon', points });
export const marker = (type, x, y, rest = {}) => ({ id: id(), type, x, y, ...rest });

/** `things` are shapes and markers. */
export function level(things, rest = {}) {
  const layers = [{ id: id(), shapes: things.filter(({ kind }) => kind) }];
  return { id: id(), name: 'Mine', width: 64, height: 40, layers, markers: things.filter(({ type }) => type), ...rest };
}

export function project(levels, rest = {}) {
  return parseProject(JSON.stringify({ format: 'karst', version: 2, levels: [levels].flat(), ...rest }));
}

export function encloses(ring, x, y) {
  let inside = false;
  for (let at = 0, last = ring.length - 2; at < ring.length; last = at, at += 2) {
    if (ring[last + 1] > y === ring[at + 1] > y) continue;
    const share = (y - ring[last + 1]) / (ring[at + 1] - ring[last + 1]);
    if (x < ring[last] + (ring[at] - ring[last]) * share) inside = !inside;
  }
  return inside;
}
