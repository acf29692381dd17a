import type { Fill } from '../../generators/kit/drawing.ts';
import type { TileMap } from '../../generators/kit/tile-map.ts';
import type { ExportSettings } from '../../project/schema/export-settings.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Tileset } from '../../scene/tiling/tileset.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import type { ExportFile, Note } from './file.ts';

export interface ExportedLevel {
  /** Already passed through `builtLevel`. */
  level: Level;
  /** The level as the project holds it, with its cities and towers still placements. */
  stored: Level;
  /** The name of its files, less the extension. */
  stem: string;
  /** Bakes only what is asked of it. */
  cave: () => Cave;
  /** Throws an InputError if it cannot be used. */
  tileset: () => Tileset;
  /** What its cities and towers paint over the stone and ink looks. */
  fills: () => Fill[];
}

export interface ExportJob {
  /** With the style to export in. */
  project: Project;
  settings: ExportSettings;
  levels: ExportedLevel[];
  /** The stem of every level of the project, exported or not, by id. */
  stems: ReadonlyMap<string, string>;
  note: Note;
}

/** Lists the files without making them, and throws an InputError for what it cannot do. */
export type Exporter = (job: ExportJob) => ExportFile[];

export type ExportOption = 'style' | 'look' | 'scale' | 'grid' | 'markers' | 'tolerance';

export interface ExportFormat {
  id: string;
  name: string;
  /** One line, for the dialog and for --help. */
  summary: string;
  /** The settings that change its output. */
  options: readonly ExportOption[];
  /** Whether it holds floor and ceiling heights, or at least shades them. */
  showsHeights?: true;
  load(): Promise<Exporter>;
  /** Only tile formats have one. */
  loadTileWriter?(): Promise<TileMapWriter>;
}

/** Turns maps into files. `title` names the whole set, for a format that keeps all of them in one file. */
export type TileMapWriter = (maps: readonly TileMap[], context: { title: string; note: Note }) => ExportFile[];
