import type { Progress } from '../../base/bytes.ts';

export type Chunks = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** Somewhere to keep files by plain name. A write is all or nothing. */
export interface ExportFolder {
  label: string;
  read(name: string): Promise<Uint8Array | undefined>;
  write(name: string, chunks: Chunks): Promise<void>;
  /**
   * Writes only if the file still holds `expected`, or is still missing, and gives whether it did. A folder that
   * several processes export to at once needs it. It may be called during a `write`.
   */
  swap?(name: string, expected: Uint8Array | undefined, bytes: Uint8Array): Promise<boolean>;
}

/** Looks for a Godot game at or above a folder, and tells which of some scenes it lacks. Undefined if there is none. */
export type FindGame = (scenes: string[]) => Promise<{ lacking: string[] } | undefined>;

/** The scene that runs the starter game. */
export const STARTER_SCENE = 'karst_starter.tscn';

export interface DeliveredFile {
  name: string;
  /** The id of the level that the file shows, where it shows just one. */
  level?: string;
  /** It becomes the user's: it is written if it is missing, and never replaced or in the way. */
  once?: 'anywhere' | 'outside a game';
  /** The paths of the scenes that it loads from a Godot game. */
  gameScenes?: readonly string[];
  chunks(progress?: Progress): Chunks;
}

export interface Delivery {
  format: string;
  /** The name of what is exported. Files that an earlier export of it wrote, and this one does not, are left over. */
  source: string;
  /** The ids of all of a project's levels. */
  levels?: readonly string[];
  /** The ids of levels that exist but are not exported this time. */
  skippedLevels?: readonly string[];
  files: readonly DeliveredFile[];
}
