import { visibleShapes } from './layers.ts';
import type { Behaviour, Material } from './schema/material.ts';
import type { Level, Project } from './schema/project.ts';
import { opensRock, type Shape } from './schema/shape.ts';

export type MaterialOwner = Pick<Project, 'materials'>;

/** Games read cells as places in this list, so a new one goes at the end. The first two are the tiles' 0 and 1. */
export const BUILT_IN_MATERIALS: readonly Material[] = [
  { name: 'floor', behaviour: 'ground', color: '#d9c39a' },
  { name: 'rock', behaviour: 'solid', color: '#4a4650' },
  { name: 'earth', behaviour: 'solid', color: '#6e4b30' },
  { name: 'masonry', behaviour: 'solid', color: '#7d7f8a' },
  { name: 'ice', behaviour: 'solid', color: '#a9d6e8' },
  { name: 'flagstones', behaviour: 'ground', color: '#b3aca0' },
  { name: 'moss', behaviour: 'ground', color: '#6f9450' },
  { name: 'planks', behaviour: 'ground', color: '#a87844' },
  { name: 'stairs', behaviour: 'ground', color: '#c4b8a4' },
  { name: 'water', behaviour: 'liquid', color: '#3a86c0' },
  { name: 'lava', behaviour: 'hazard', color: '#f0641e' },
  { name: 'spikes', behaviour: 'hazard', color: '#b8464e' },
  { name: 'chasm', behaviour: 'pit', color: '#15131c' },
  { name: 'platform', behaviour: 'platform', color: '#8f6a3e' },
  { name: 'ladder', behaviour: 'ladder', color: '#d2a24c' },
];

/** The colour of a material that the project lacks, which nobody could take for a choice. */
const MISSING_COLOR = '#ff00ff';

const catalogues = new WeakMap<readonly Material[], ReadonlyMap<string, Material>>();

/** A replacement takes the place of what it replaces. */
function catalogueOf({ materials }: MaterialOwner): ReadonlyMap<string, Material> {
  return catalogues.getOrInsertComputed(
    materials ?? BUILT_IN_MATERIALS,
    (own) => new Map([...BUILT_IN_MATERIALS, ...own].map((material) => [material.name, material])),
  );
}

/** The built-in materials, and then the project's own. */
export function materialsOf(project: MaterialOwner): Material[] {
  return [...catalogueOf(project).values()];
}

export function materialNamed(project: MaterialOwner, name: string): Material | undefined {
  return catalogueOf(project).get(name);
}

export function isSolid({ behaviour }: Material): boolean {
  return behaviour === 'solid';
}

/** Whether pictures show a material lying on what was painted before it, as a bridge does on a river. */
export function isLaidOver({ name, behaviour }: Material): boolean {
  if (behaviour === 'ground') return name === 'planks' || name === 'stairs' || name === 'moss';
  return behaviour === 'platform' || behaviour === 'ladder' || (behaviour === 'hazard' && name === 'spikes');
}

/**
 * What a shape paints, if anything. A name that the project lacks gets a stand-in of that name, which shows where the
 * shape does and which no player gets through: a solid for a wall, and otherwise a hazard.
 */
export function materialOf(project: MaterialOwner, { material: name, role }: Shape): Material | undefined {
  if (name === undefined) return undefined;
  const behaviour = role === 'wall' ? 'solid' : 'hazard';
  return materialNamed(project, name) ?? { name, behaviour, color: MISSING_COLOR };
}

/** The solid that lines a room or a passage, if any. */
export function liningOf(project: MaterialOwner, shape: Shape): Material | undefined {
  const { lining: name } = shape;
  if (name === undefined || !opensRock(shape)) return undefined;
  const material = materialNamed(project, name) ?? { name, behaviour: 'solid', color: MISSING_COLOR };
  return isSolid(material) ? material : undefined;
}

/** What a material is to a player who has these abilities. */
export function behaviourWith({ behaviour, needs }: Material, abilities: ReadonlySet<string>): Behaviour {
  if (!needs) return behaviour;
  if (behaviour === 'liquid') return abilities.has(needs) ? 'liquid' : 'hazard';
  const isOvercome = abilities.has(needs) && ['solid', 'hazard', 'pit'].includes(behaviour);
  return isOvercome ? 'ground' : behaviour;
}

export interface MaterialFault {
  shape: Shape;
  /** A sentence for the user. It is the same for all the shapes with the same fault. */
  message: string;
}

/** The visible shapes that name a material which the project lacks, or a lining which is not solid. */
export function* materialFaults(project: MaterialOwner, level: Level): Generator<MaterialFault> {
  for (const shape of visibleShapes(level)) {
    const lining = opensRock(shape) ? shape.lining : undefined;
    for (const name of [shape.material, lining]) {
      if (name === undefined || materialNamed(project, name)) continue;
      yield { shape, message: `The project has no material “${name}”, so what is painted with it stops the player.` };
    }
    if (lining !== undefined && !liningOf(project, shape)) {
      yield { shape, message: `“${lining}” is not a solid material, so a lining of it is left out.` };
    }
  }
}
