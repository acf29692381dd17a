import type { Bounds } from '../../base/bounds.ts';
import type { ExportSettings } from '../../project/schema/export-settings.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Scene } from '../../scene/layers/scene.ts';
import type { LevelSource } from '../../scene/level-scene.ts';
import type { ExportFile, Note } from './file.ts';

export interface ExportedLevel extends LevelSource {
  /** The level as the project holds it, with its cities and towers still placements. */
  stored: Level;
  /** The name of its files, less the extension. */
  stem: string;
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
export type Exporter = (job: ExportJob) => ExportFile[] | Promise<ExportFile[]>;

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
  loadSceneWriter?(): Promise<SceneWriter>;
}

export interface ExportedScene extends Scene {
  /** The name of its files, less the extension: see `fileStems`. */
  stem: string;
  world?: Level['world'];
  /** What each door blocks while it is shut, by the id of its marker. */
  doors?: ReadonlyMap<string, Bounds>;
}

/** The formats that lay out a world in files beside the levels' own. */
export type WorldFormat = 'tmj' | 'tmx' | 'godot';

/** What a tile format holds besides one whole tile in a cell. */
export interface TileAbilities {
  /** For notes. */
  name: string;
  /** Where an animated tile's frames may lie on its sheet, if there are such tiles. */
  frames?: 'anywhere' | 'in a row';
  /** Whether a tile may have collision of its own. */
  shapes?: true;
}

/** Turns scenes into files. `title` names the whole set, for a format that keeps all of them in one file. */
export type SceneWriter = (scenes: readonly ExportedScene[], context: { title: string; note: Note }) => ExportFile[];
