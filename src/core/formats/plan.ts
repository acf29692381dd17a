import * as z from 'zod';
import { InputError } from '../base/errors.ts';
import { lazy } from '../base/lazy.ts';
import { builtLevel } from '../generators/placing/built-level.ts';
import { withCopiesExpanded } from '../generators/placing/copies.ts';
import { placedFills } from '../generators/placing/placed.ts';
import { isDressed } from '../project/props.ts';
import { exportSettingsSchema, type ExportSettings } from '../project/schema/export-settings.ts';
import type { Level, Project, Style } from '../project/schema/project.ts';
import { Dressing } from '../scene/dressing/dressing.ts';
import { loadSpriteArt } from '../scene/dressing/load-art.ts';
import { tilingOf } from '../scene/tiling/tiling.ts';
import { Cave } from '../terrain/cave/cave.ts';
import type { ExportFile } from './exporter/file.ts';
import { fileStems } from './exporter/names.ts';
import { commonNotes } from './exporter/notes.ts';
import type { Delivery } from './folder/folder.ts';
import { exportFormat } from './formats.ts';

export type ExportOptions = Partial<
  Pick<ExportSettings, 'look' | 'scale' | 'grid' | 'markers' | 'tolerance' | 'starter'>
> & {
  format: string;
  /** The name or id of the one level to export. Every level when absent. */
  level?: string;
  /** Overrides the project's style. */
  style?: Style;
};

export interface ExportPlan extends Delivery {
  files: ExportFile[];
  /** Sentences about what the export leaves out or changes. */
  notes: string[];
}

function findLevel({ levels }: Project, wanted: string): Level {
  const matchers = [
    (level: Level) => level.id === wanted,
    (level: Level) => level.name === wanted,
    (level: Level) => level.name.normalize().trim().toLowerCase() === wanted.normalize().trim().toLowerCase(),
  ];
  const matches = matchers.map((matches) => levels.filter(matches)).find((found) => found.length > 0) ?? [];
  if (matches.length === 1) return matches[0]!;
  if (matches.length > 1) {
    throw new InputError(
      `${matches.length} levels are called “${wanted}”. Choose one by its id: ${matches.map(({ id }) => id).join(', ')}.`,
    );
  }
  throw new InputError(
    `There is no level called “${wanted}”. The levels are ${levels.map(({ name }) => `“${name}”`).join(', ')}.`,
  );
}

/** Lists an export's files and notes. Only levels with layers of tiles are baked before a file's `chunks` are read. */
export async function planExport(
  project: Project,
  { style = project.style, ...options }: ExportOptions,
): Promise<ExportPlan> {
  const format = exportFormat(options.format);
  const parsed = exportSettingsSchema.safeParse(options);
  if (!parsed.success) throw new InputError(`The export settings are not valid:\n${z.prettifyError(parsed.error)}`);
  const wanted = options.level === undefined ? project.levels : [findLevel(project, options.level)];
  const chosen = new Map(wanted.map((level) => [level.id, builtLevel(project, level)]));
  const allStems = fileStems(project.levels.map(({ name }) => name));
  const stems = new Map(project.levels.map(({ id }, index) => [id, allStems[index]!]));

  // Only a project's own art needs the PNG decoder, which is slow to load.
  const hasOwnArt =
    project.tilesets.length > 0 ||
    project.sheets !== undefined ||
    project.materials?.some(({ picture }) => picture) ||
    wanted.some(({ backdrops }) => backdrops);
  const ownArt = hasOwnArt ? (await import('../scene/tiling/tileset-for.ts')).OWN_ART : undefined;
  const dressed = new Set(chosen.values().filter(isDressed));
  const artOf = dressed.size > 0 ? await loadSpriteArt(project) : undefined;
  // Only the latest is kept: files are written level by level, and many large levels would not fit in memory.
  let latest: { level: Level; cave: Cave; dressings: Map<Style, Dressing> } | undefined;
  const levels = wanted.map((stored) => {
    const level = chosen.get(stored.id)!;
    const stem = stems.get(level.id)!;
    const current = (): NonNullable<typeof latest> =>
      (latest = latest?.level === level ? latest : { level, cave: new Cave(level, project), dressings: new Map() });
    const cave = (): Cave => current().cave;
    const dressing = (ground: Style): Dressing =>
      current().dressings.getOrInsertComputed(ground, () => new Dressing(level, cave(), project, ground));
    const props = artOf && dressed.has(level) ? { dressing, artOf } : undefined;
    const tiling = tilingOf(project, level, ownArt);
    return {
      level,
      stored,
      stem,
      cave,
      tiling,
      props,
      declarations: project,
      pictureOf: tiling.picture,
      fills: lazy(() => placedFills(project, stored)),
    };
  });

  const notes = new Set(commonNotes(project, levels, format));

  const exporter = await format.load();
  const files = await exporter({
    project: {
      ...project,
      levels: project.levels.map((level) => chosen.get(level.id) ?? withCopiesExpanded(project, level)),
      style: format.options.includes('style') ? style : 'tiles',
    },
    settings: parsed.data,
    levels,
    stems,
    note: (sentence) => notes.add(sentence),
  });
  const levelIds = project.levels.map(({ id }) => id);
  const skippedLevels = levelIds.filter((id) => !chosen.has(id));
  return { format: format.id, source: project.name, levels: levelIds, skippedLevels, files, notes: [...notes] };
}
