import type { Cave } from '../cave/cave.ts';
import type { Fill } from '../generators/drawing.ts';
import type { Level, Project } from '../project/schema.ts';
import type { Tileset } from '../tileset/tileset.ts';
import type { ExportFile, Note } from './file.ts';
import type { ExportSettings } from './settings.ts';
import type { TileMapWriter } from './tile-maps/tile-map.ts';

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
