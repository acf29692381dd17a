import { expose, transfer } from 'comlink';
import { shallow } from 'zustand/shallow';
import { gatherProblems, reportLevel } from '../../../core/play/checks/check-project.ts';
import { bodyOf, NO_ABILITIES, type Rules } from '../../../core/play/movement/rules.ts';
import { exploreLevel, type Exploration } from '../../../core/play/reach/exploration.ts';
import type { LevelReport, Problem } from '../../../core/play/reach/problem.ts';
import { REACH, reachMapOf } from '../../../core/play/reach/reach-map.ts';
import { terrainOf, tracingOf, type Terrain } from '../../../core/play/reach/terrain.ts';
import type { Marker } from '../../../core/project/schema/marker.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { LevelCopy, type LevelUpdate } from '../../workers/level-sync.ts';
import { REACH_COLORS } from './reach-colors.ts';

const copy = new LevelCopy();
const checked = new Map<string, { report: LevelReport; markers: Marker[] }>();
/** Kept while only markers change. */
let last: { terrain: Terrain; inputs: unknown[] } | undefined;

function follow(update: LevelUpdate): void {
  if (copy.apply(update).length > 0) last = undefined;
}

function explore(rules: Rules): Exploration {
  const body = bodyOf(rules, copy.level);
  const { cave, level } = copy;
  cave.setMaterials(rules);
  // Sheets arrive as new objects, so a terrain that their shapes have a say in is never kept.
  const inputs: unknown[] = [rules.style, rules.sheets, level.view, body.width, body.height, cave.materials];
  // So do sprites, and they have a say only where there are props.
  inputs.push(level.props, level.props && level.layers, level.props && rules.sprites);
  if (!last || !shallow(last.inputs, inputs))
    last = { inputs, terrain: terrainOf(tracingOf(cave, level, rules, NO_ABILITIES), body) };
  return exploreLevel(copy.level, last.terrain);
}

const palette = new Uint32Array(Object.keys(REACH).length);
for (const [name, { color, opacity }] of Object.entries(REACH_COLORS)) {
  const bytes = [...Uint8Array.fromHex(color.slice(1)), opacity * 255];
  new Uint8Array(palette.buffer).set(bytes, 4 * REACH[name as keyof typeof REACH]);
}

const checkWorker = {
  check(update: LevelUpdate, rules: Rules): void {
    follow(update);
    checked.set(copy.level.id, { report: reportLevel(explore(rules), rules), markers: copy.level.markers });
  },

  /** The project's levels come without shapes or markers. Undefined if one is unchecked, as after a crash. */
  gather(update: LevelUpdate, project: Project): Problem[] | undefined {
    follow(update);
    const ids = new Set(project.levels.map(({ id }) => id));
    for (const id of checked.keys()) if (!ids.has(id)) checked.delete(id);
    if (checked.size < ids.size) return undefined;
    const levels = project.levels.map((level) => ({ ...level, markers: checked.get(level.id)!.markers }));
    const reports = levels.map(({ id }) => checked.get(id)!.report);
    return gatherProblems({ ...project, levels }, reports);
  },

  async drawReach(update: LevelUpdate, rules: Rules): Promise<ImageBitmap> {
    follow(update);
    const { width, height, pixels } = reachMapOf(explore(rules));
    const image = new ImageData(width, height);
    const colors = new Uint32Array(image.data.buffer);
    for (let at = 0; at < pixels.length; at++) colors[at] = palette[pixels[at]!]!;
    const bitmap = await createImageBitmap(image);
    return transfer(bitmap, [bitmap]);
  },
};

export type CheckWorker = typeof checkWorker;

expose(checkWorker);
