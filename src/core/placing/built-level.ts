import type { Level, Project } from '../project/schema.ts';

/** The level as it is baked, checked, played and exported. */
export function builtLevel(_project: Project, level: Level): Level {
  return level;
}
