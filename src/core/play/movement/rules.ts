import { actsAs, hasTrait, type MarkerTrait } from '../../project/marker-traits.ts';
import { fieldValuesOf } from '../../project/marker-types.ts';
import { behaviourWith, isSolid } from '../../project/materials.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Material } from '../../project/schema/material.ts';
import { playerOf, playerSchema } from '../../project/schema/player.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { hasShapes } from '../../scene/layers/tile-shapes.ts';
import type { TilingOwner } from '../../scene/tiling/tiling.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { wholeLevel, type Size } from '../../terrain/grid/chunks.ts';
import type { Mask } from '../../terrain/masks/mask.ts';

export { boxAround, doorBox, touchBox } from '../../project/marker-boxes.ts';

/** All that Play and the checks read of a project, beside its levels. */
export type Rules = TilingOwner &
  Pick<Project, 'style' | 'player' | 'markerTypes' | 'materials' | 'sprites' | 'scatters' | 'export'>;

/** Just the rules, for a worker. Art is large, so it goes along only if it has a say in collision. */
export function playRulesOf(project: Rules): Rules {
  const { style, player, markerTypes, materials, sprites, scatters, tilesets, sheets = [], pictures } = project;
  const rules = { style, player, markerTypes, materials, sprites, scatters, export: project.export };
  if (!sheets.some(hasShapes)) return { ...rules, tilesets: [], pictures: [] };
  const used = new Set([...tilesets, ...sheets].map(({ picture }) => picture));
  return { ...rules, tilesets, sheets, pictures: pictures.filter(({ id }) => used.has(id)) };
}

/** The names that a material's `needs` is looked for among. */
export type Abilities = ReadonlySet<string>;
export const NO_ABILITIES: Abilities = new Set();

/** What a material does to a player. An obstacle stops them, and a hazard sends them back. */
export type Effect = 'none' | 'obstacle' | 'hazard' | 'liquid' | 'platform' | 'ladder';

/** Rise over run, about 55 degrees. Nobody stands on anything steeper. */
export const STEEPEST = 1.45;

const HIGHEST_JUMP = playerSchema.shape.jump.unwrap().maxValue!;

const EFFECTS = {
  top: { pit: 'obstacle', platform: 'none', ladder: 'none' },
  side: { pit: 'none', platform: 'platform', ladder: 'ladder' },
} as const;

export function effectOf(material: Material, view: Level['view'], abilities: Abilities): Effect {
  const effects = { solid: 'obstacle', ground: 'none', liquid: 'liquid', hazard: 'hazard', ...EFFECTS[view] } as const;
  return effects[behaviourWith(material, abilities)];
}

/** A solid that no ability opens. */
export function isWall(material: Material): boolean {
  return isSolid(material) && !material.needs;
}

/** All of a level but where some materials show. Most often those are its solids, and then that is its cave. */
export function maskWithout(cave: Cave, isLeftOut: (material: Material) => boolean): Mask {
  const { materials } = cave;
  const { list } = materials;
  const present = [0, 1, ...materials.presentIn(wholeLevel(cave))];
  if (present.every((place) => isLeftOut(list[place]!) === isSolid(list[place]!))) return cave;
  return materials.shown([...list.keys()].filter((place) => !isLeftOut(list[place]!)));
}

/** Such as "lava", or "ice (which needs “heat”)". */
export function describeMaterial({ name, needs }: Material): string {
  return needs ? `${name} (which needs “${needs}”)` : name;
}

export function bodyOf(rules: Rules, { view }: Pick<Level, 'view'>): Size {
  const { width, height } = playerOf(rules);
  return { width, height: view === 'side' ? height : width };
}

export function textOf(rules: Rules, marker: Marker, field: string): string | undefined {
  const text = fieldValuesOf(rules, marker)[field];
  return typeof text === 'string' && text !== '' ? text : undefined;
}

function targetOf(rules: Rules, marker: Marker, trait: MarkerTrait, field: string): string | undefined {
  return hasTrait(marker, trait) ? textOf(rules, marker, field) : undefined;
}

/** The id of the marker that opens a door. */
export function keyOf(rules: Rules, marker: Marker): string | undefined {
  return targetOf(rules, marker, 'barrier', 'key');
}

/** The id of the level that an exit leads to. */
export function destinationOf(rules: Rules, marker: Marker): string | undefined {
  return targetOf(rules, marker, 'exit', 'level');
}

/** The id of the marker that an exit or a link leads to. */
export function arrivalOf(rules: Rules, marker: Marker): string | undefined {
  const leads = actsAs(rules, marker, 'exit') || actsAs(rules, marker, 'link');
  return leads ? textOf(rules, marker, 'to') : undefined;
}

/** Whether a link works for a player. */
export function isUsable(rules: Rules, link: Marker, abilities: Abilities): boolean {
  const needs = textOf(rules, link, 'needs');
  return needs === undefined || abilities.has(needs);
}

/** What a player can do. */
export interface Powers {
  abilities: Set<string>;
  jump: number;
  airJumps: number;
}

/** Of several jumps the best counts, so the order in which abilities are found makes no difference. */
export function powersOf(rules: Rules, held: Iterable<Marker>, before?: Powers): Powers {
  const powers = { jump: playerOf(rules).jump, airJumps: 0, ...before, abilities: new Set(before?.abilities) };
  for (const marker of held) {
    if (!actsAs(rules, marker, 'ability')) continue;
    const [grants, { jump, airJumps }] = [textOf(rules, marker, 'grants'), fieldValuesOf(rules, marker)];
    if (grants) powers.abilities.add(grants);
    if (typeof jump === 'number') powers.jump = Math.max(powers.jump, Math.min(jump, HIGHEST_JUMP));
    if (typeof airJumps === 'number') powers.airJumps = Math.max(powers.airJumps, Math.floor(airJumps));
  }
  return powers;
}
