import { createId } from '../../project/create.ts';
import { isSolid, materialNamed } from '../../project/materials.ts';
import type { Project } from '../../project/schema/project.ts';
import type { TileAddress } from '../../project/schema/sheet.ts';
import { ruleGroupSchema, type CustomTileset, type RuleGroup, type Terrain } from '../../project/schema/tileset.ts';
import { NEIGHBOURS, SURROUNDED } from '../../scene/tiling/blob.ts';
import { CAVE } from '../../scene/tiling/cave-sheet.ts';
import type { FoundTemplate } from '../../scene/tiling/detect-layout.ts';
import type { TilesetLayout } from '../../scene/tiling/layouts.ts';
import { templateMarks, TERRAIN_TEMPLATES } from '../../scene/tiling/templates.ts';
import { createRule } from '../../scene/tiling/terrain-rules.ts';
import { layersOfTileset } from '../../scene/tiling/tiling.ts';
import { updateById } from '../objects/lists.ts';

/** The term for every solid material. */
export const WALLS = '#solid';
/** Plain tiles of it lie under everything, to show through the clear parts of walls. */
const FLOOR = 'floor';

/** Which tiles of a sheet are a material. It is stored as a group with a terrain or, if `plain`, with one rule. */
export interface Marking extends Pick<Terrain, 'material' | 'joins' | 'sheet' | 'tiles'> {
  /** The group's. */
  id: string;
  mode: Terrain['mode'] | 'plain';
}

/** A ninth of a tile, as a step from its middle. */
export interface TilePart {
  tile: TileAddress;
  part: readonly [right: number, down: number];
}

export function createMarking(material: string, sheet: string): Marking {
  const joins = material === WALLS ? [] : [WALLS];
  return { id: createId(), material, joins, sheet, mode: material === FLOOR ? 'plain' : 'quarters', tiles: [] };
}

export function nameOfTerm(term: string): string {
  return term === WALLS ? 'Walls' : term.charAt(0).toUpperCase() + term.slice(1);
}

function markingOf({ id, terrain, rules = [] }: RuleGroup): Marking | undefined {
  if (terrain) return { ...terrain, id };
  if (rules.length !== 1) return undefined;
  const { pattern, choices, sheet } = rules[0]!;
  const [{ at, is, not } = { at: [0, 0], is: [FLOOR] }, ...others] = pattern;
  if (others.length > 0 || at.some(Boolean) || not || is?.length !== 1) return undefined;
  if (choices.some(({ tiles }) => tiles.length > 1)) return undefined;
  const tiles = choices.map(({ tiles: [tile], weight }) => ({ tile: tile!, mask: SURROUNDED, weight }));
  return { id, material: is[0]!, joins: [WALLS], sheet, mode: 'plain', tiles };
}

export function markingsOf({ layers = [] }: CustomTileset): Marking[] {
  return layers.flatMap(({ groups }) => groups.flatMap((group) => markingOf(group) ?? []));
}

/** What else the group has, such as a rule's chance, is kept. */
function marked(group: RuleGroup, given: Marking): RuleGroup {
  const { id: _, mode, ...marking } = given;
  const { terrain, rules = [], ...rest } = group;
  const { material, sheet, tiles } = marking;
  const was = markingOf(group);
  const name = !was || group.name === nameOfTerm(was.material) ? nameOfTerm(material) : group.name;
  if (mode !== 'plain') return { ...(terrain ? group : rest), name, terrain: { ...marking, mode } };
  const rule = {
    ...(was?.mode === 'plain' ? rules[0]! : createRule({ id: createId(), sheet, stops: false })),
    sheet,
    choices: tiles.map(({ tile, weight }) => ({ tiles: [tile], weight })),
  };
  if (was?.mode !== 'plain' || was.material !== material)
    rule.pattern = material === FLOOR ? [] : [{ at: [0, 0], is: [material] }];
  return { ...rest, name, rules: [...(terrain ? rules : []), rule] };
}

/** One solid goes over all walls, walls over open ground, and that over the floor. */
function depthOf(project: Project, term: string): number {
  const material = materialNamed(project, term);
  if (material && isSolid(material)) return 0;
  if (term === WALLS) return 1;
  return term === FLOOR ? 3 : 2;
}

/** Stores a marking in its group, or in a new one. */
export function putMarking(project: Project, tilesetId: string, marking: Marking): Project {
  const tilesets = updateById(project.tilesets, tilesetId, (tileset) => {
    const layers = tileset.layers?.length ? tileset.layers : [...layersOfTileset(undefined)];
    const home =
      layers.find(({ groups }) => groups.some(({ id }) => id === marking.id)) ??
      layers.find(({ id }) => id === CAVE) ??
      layers[0]!;
    const old = home.groups.find(({ id }) => id === marking.id);
    const group = marked(old ?? ruleGroupSchema.parse({ id: marking.id }), marking);
    const others = home.groups.filter((each) => each !== old);
    const depth = depthOf(project, marking.material);
    const over = others.findIndex((each) => {
      const material = markingOf(each)?.material;
      return material !== undefined && depthOf(project, material) >= depth;
    });
    const stays = old && markingOf(old)?.material === marking.material;
    const place = stays ? home.groups.indexOf(old) : over < 0 ? others.length : over;
    return {
      ...tileset,
      layers: layers.with(layers.indexOf(home), { ...home, groups: others.toSpliced(place, 0, group) }),
    };
  });
  return { ...project, tilesets };
}

/** Rules that its group has beside a terrain stay. */
export function deleteMarking(project: Project, tilesetId: string, id: string): Project {
  const without = (group: RuleGroup): RuleGroup[] => {
    const { terrain, ...rest } = group;
    if (group.id !== id) return [group];
    return terrain && rest.rules?.length ? [rest] : [];
  };
  const tilesets = updateById(project.tilesets, tilesetId, (tileset) => ({
    ...tileset,
    layers: tileset.layers?.map((layer) => ({ ...layer, groups: layer.groups.flatMap(without) })),
  }));
  return { ...project, tilesets };
}

const isAt =
  (address: TileAddress) =>
  (each: { tile: TileAddress }): boolean =>
    each.tile.join() === address.join();

/** The template's marks take the place of all others, unless they are added as variants. */
export function withTemplate(marking: Marking, template: TilesetLayout, at: TileAddress, asVariants = false): Marking {
  const { mode, tiles } = templateMarks(template, at);
  const kept = asVariants ? marking.tiles.filter(({ tile }) => !tiles.some(isAt(tile))) : [];
  return { ...marking, mode, tiles: [...kept, ...tiles] };
}

function bitOf([right, down]: TilePart['part']): number {
  const index = NEIGHBOURS.findIndex(([x, y]) => x === right && y === down);
  return index < 0 ? 0 : 1 << index;
}

export function isMarked({ tiles }: Marking, { tile, part }: TilePart): boolean {
  const found = tiles.find(isAt(tile));
  return found !== undefined && (found.mask & bitOf(part)) === bitOf(part);
}

/** Marking any part of a tile marks its middle, and clearing the middle clears it all. */
export function withParts(marking: Marking, parts: readonly TilePart[], isMaterial: boolean): Marking {
  const tiles = new Map(marking.tiles.map((each) => [each.tile.join(), each]));
  for (const { tile, part } of parts) {
    const old = tiles.get(tile.join()) ?? { tile, mask: marking.mode === 'plain' ? SURROUNDED : 0, weight: 1 };
    const mask = isMaterial ? old.mask | bitOf(part) : old.mask & ~bitOf(part);
    const isGone = bitOf(part) === 0 || (marking.mode === 'corners' && mask === 0);
    if (!isMaterial && isGone) tiles.delete(tile.join());
    else if (isMaterial || tiles.has(tile.join())) tiles.set(tile.join(), { ...old, mask });
  }
  return { ...marking, tiles: [...tiles.values()] };
}

export function withWeight(marking: Marking, tile: TileAddress, weight: number): Marking {
  return { ...marking, tiles: marking.tiles.map((each) => (isAt(tile)(each) ? { ...each, weight } : each)) };
}

/** The walls, and the floor if there is one, from a template that was found on a sheet. */
export function markingsFound({ template, at, floor }: FoundTemplate, sheet: string): Marking[] {
  const walls = withTemplate(
    createMarking(WALLS, sheet),
    TERRAIN_TEMPLATES.find(({ id }) => id === template)!,
    at,
  );
  return floor ? [walls, withParts(createMarking(FLOOR, sheet), [{ tile: floor, part: [0, 0] }], true)] : [walls];
}
