import type { Behaviour } from '../../project/schema/material.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Sources } from './sources.ts';

/** Corrections of Karst's guesses, each under the key of the guess. */
export interface Corrections {
  view?: Level['view'];
  /** The name of the IntGrid, or of the layer, that says what is solid. */
  terrain?: string;
  /** By the name of a value of the terrain. */
  behaviours?: Record<string, Behaviour>;
  /** The type of entity or object at which Play starts, or '' for none. */
  start?: string;
}

/** One of several names. It is '' if there is none. */
export interface Guess {
  chosen: string;
  among: string[];
}

/** What the file does not say, as it was taken: Karst's guess, or its correction. */
export interface Guesses {
  view: Level['view'];
  terrain: Guess;
  behaviours: { name: string; behaviour: Behaviour; color: string }[];
  start: Guess;
}

export interface Imported {
  project: Project;
  /** Sentences about what could not be kept. */
  notes: string[];
  guesses: Guesses;
}

/** Reads one editor's files. It refuses with an InputError that names the file and the cause. */
export type Importer = (sources: Sources, corrections: Corrections) => Promise<Imported>;
