import type { Bounds } from '../../base/bounds.ts';
import type { ExportSettings } from '../../project/schema/export-settings.ts';
import type { Player } from '../../project/schema/player.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Scene, SceneField } from '../../scene/layers/scene.ts';
import type { LevelSource } from '../../scene/level-scene.ts';
import type { Mask } from '../../terrain/masks/mask.ts';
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

export type ExportOption = 'style' | 'look' | 'scale' | 'grid' | 'markers' | 'tolerance' | 'starter';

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
  /** A level's own. */
  fields?: readonly SceneField[];
  /** A level has it, and a city or a tower does not. */
  play?: LevelPlay;
}

/** What a game needs to know, beyond a level's scene, to play it as Karst does. Lengths are in cells. */
export interface LevelPlay {
  view: Level['view'];
  player: Player;
  stepHeight: number;
  /** What each door blocks while it is shut, by the id of its marker. */
  doors: ReadonlyMap<string, Bounds>;
  /** Its markers that open a door, in any level, and are not of a type that is picked up anyway. */
  keyIds: string[];
  /** The marker types that lack the meaning which their names have. */
  plainTypes: string[];
  /** The game's own scene for each marker type that names one. */
  typeScenes: ReadonlyMap<string, string>;
  /** The levels that touch it, and what closes the rest of its edge. */
  neighbours: { stem: string; box: Bounds }[];
  walls: Bounds[];
  /** Where someone with no abilities can walk, seen from the top. */
  walkable: () => Mask;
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
export type SceneWriter = (
  scenes: readonly ExportedScene[],
  context: { title: string; note: Note; starter?: boolean },
) => ExportFile[];
