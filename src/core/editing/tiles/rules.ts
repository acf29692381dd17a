// Edits to a tileset's layers, groups and rules.
import { InputError } from '../../base/errors.ts';
import type { Identified } from '../../project/collections.ts';
import { createId } from '../../project/create.ts';
import { checkedName, freeName } from '../../project/names.ts';
import { changeLevelsAndPrefabs } from '../../project/prefabs.ts';
import { BEHAVIOURS } from '../../project/schema/material.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { Point } from '../../project/schema/shape.ts';
import {
  ruleGroupSchema,
  tilesetLayerSchema,
  type CellTest,
  type CustomTileset,
  type Rule,
  type RuleGroup,
  type TilesetLayer,
} from '../../project/schema/tileset.ts';
import { createRule, rulesOf } from '../../scene/tiling/terrain-rules.ts';
import { updateById } from '../objects/lists.ts';
import { randomSeed } from '../objects/shape-kind.ts';
import { insertAfter, moveBy } from '../structure/order.ts';
import { changeTileset } from '../structure/tilesets.ts';
import { withHandTiles } from './hand-tiles.ts';

/** A layer of a tileset, a group of that, or a rule of that, by their ids. */
export interface RulePath {
  tileset: string;
  layer: string;
  group?: string;
  rule?: string;
}

type Change<T> = (value: T) => T;

function changeLayers(project: Project, { tileset }: RulePath, change: Change<TilesetLayer[]>): Project {
  const { layers = [] } = project.tilesets.find(({ id }) => id === tileset)!;
  return changeTileset(project, tileset, { layers: change(layers) });
}

export function changeLayer(project: Project, path: RulePath, change: Change<TilesetLayer>): Project {
  return changeLayers(project, path, (layers) => updateById(layers, path.layer, change));
}

function changeGroups(project: Project, path: RulePath, change: Change<RuleGroup[]>): Project {
  return changeLayer(project, path, (layer) => ({ ...layer, groups: change(layer.groups) }));
}

export function changeGroup(project: Project, path: RulePath, change: Change<RuleGroup>): Project {
  return changeGroups(project, path, (groups) => updateById(groups, path.group!, change));
}

function changeRules(project: Project, path: RulePath, change: Change<Rule[]>): Project {
  return changeGroup(project, path, (group) => ({ ...group, rules: change(group.rules ?? []) }));
}

export function changeRule(project: Project, path: RulePath, change: Change<Rule>): Project {
  return changeRules(project, path, (rules) => updateById(rules, path.rule!, change));
}

const everyRule = new WeakMap<RuleGroup, { cellSize: number; rules: Rule[] }>();

/** A group's own rules, then those that its terrain writes. They are the same objects until the group changes. */
export function rulesOfGroup({ sheets }: Project, group: RuleGroup): Rule[] {
  const cellSize = sheets?.find(({ id }) => id === group.terrain?.sheet)?.cellSize ?? 0;
  if (everyRule.get(group)?.cellSize !== cellSize)
    everyRule.set(group, { cellSize, rules: rulesOf(group, () => cellSize) });
  return everyRule.get(group)!.rules;
}

/** As much of a path as is there. */
export function partsAt(project: Project, path: RulePath): { layer?: TilesetLayer; group?: RuleGroup; rule?: Rule } {
  const layer = project.tilesets.find(({ id }) => id === path.tileset)?.layers?.find(({ id }) => id === path.layer);
  const group = layer?.groups.find(({ id }) => id === path.group);
  return { layer, group, rule: group && rulesOfGroup(project, group).find(({ id }) => id === path.rule) };
}

/** Changes the list that holds the end of a path. */
function changeSiblings(
  project: Project,
  path: RulePath,
  change: <T extends Identified>(list: T[], id: string) => T[],
): Project {
  const { layer, group, rule } = path;
  if (rule !== undefined) return changeRules(project, path, (list) => change(list, rule));
  if (group !== undefined) return changeGroups(project, path, (list) => change(list, group));
  return changeLayers(project, path, (list) => change(list, layer));
}

/** Down is toward what is drawn under it. */
export function movePart(project: Project, path: RulePath, rowsDown: number): Project {
  return changeSiblings(project, path, (list, id) => moveBy(list, id, path.group === undefined ? -rowsDown : rowsDown));
}

/** A layer takes with it the hand tiles that lie on it. */
export function removePart(project: Project, path: RulePath): Project {
  const without = changeSiblings(project, path, (list, id) => list.filter((each) => each.id !== id));
  if (path.group !== undefined) return without;
  const cleared = changeLevelsAndPrefabs(without, (level) => {
    const kept = level.handTiles?.filter(({ layer }) => layer !== path.layer);
    return level.tileset === path.tileset && kept?.length !== level.handTiles?.length
      ? withHandTiles(level, kept!)
      : level;
  });
  return changeLayers(cleared, path, (layers) =>
    layers.map((layer) => (layer.killedBy === path.layer ? { ...layer, killedBy: undefined } : layer)),
  );
}

/** Puts a part over the one with that id, or over all. */
function insertBefore<T extends Identified>(list: T[], id: string | undefined, item: T): T[] {
  return list.toSpliced(
    Math.max(
      0,
      list.findIndex((each) => each.id === id),
    ),
    0,
    item,
  );
}

/** The project, and the path of what was added to it. */
export type Addition = [project: Project, added: RulePath];

/** These three put it over what the path leads to. */
export function addLayer(
  project: Project,
  path: RulePath,
  layer = tilesetLayerSchema.parse({ id: createId() }),
): Addition {
  const named = (layers: TilesetLayer[]): TilesetLayer => ({ ...layer, name: freeName(layer.name, layers) });
  return [
    changeLayers(project, path, (layers) => insertAfter(layers, path.layer, named(layers))),
    { tileset: path.tileset, layer: layer.id },
  ];
}

export function addGroup(
  project: Project,
  path: RulePath,
  group = ruleGroupSchema.parse({ id: createId() }),
): Addition {
  const named = (groups: RuleGroup[]): RuleGroup => ({ ...group, name: freeName(group.name, groups) });
  return [
    changeGroups(project, path, (groups) => insertBefore(groups, path.group, named(groups))),
    { ...path, group: group.id, rule: undefined },
  ];
}

export function addRule(project: Project, path: RulePath, rule: Rule): Addition {
  return [changeRules(project, path, (rules) => insertBefore(rules, path.rule, rule)), { ...path, rule: rule.id }];
}

/** Its seed is its own, or two rules of one chance would pick the same cells. */
export function newRule(sheet: string): Rule {
  return createRule({ id: createId(), sheet, seed: randomSeed() });
}

function copyOfRule(rule: Rule): Rule {
  return { ...rule, id: createId() };
}

function copyOfGroup(group: RuleGroup): RuleGroup {
  return { ...group, id: createId(), rules: group.rules?.map(copyOfRule) };
}

export function duplicatePart(project: Project, path: RulePath): Addition {
  const { layer, group, rule } = partsAt(project, path);
  if (rule) return addRule(project, path, { ...copyOfRule(rule), seed: randomSeed() });
  if (group) return addGroup(project, path, copyOfGroup(group));
  return addLayer(project, path, { ...layer!, id: createId(), groups: layer!.groups.map(copyOfGroup) });
}

/** Takes a rule to another group, or a group to another layer. */
export function rehomePart(project: Project, path: RulePath, home: RulePath): Addition {
  const { group, rule } = partsAt(project, path);
  const without = removePart(project, path);
  return rule ? addRule(without, home, copyOfRule(rule)) : addGroup(without, home, group);
}

/** A terrain becomes the rules that it stood for. No tile changes. */
export function unfoldTerrain(project: Project, path: RulePath): Project {
  return changeGroup(project, path, (group) => ({ ...group, rules: rulesOfGroup(project, group), terrain: undefined }));
}

export function testsAt(pattern: readonly CellTest[], [right, down]: Point): CellTest[] {
  return pattern.filter(({ at }) => at[0] === right && at[1] === down);
}

/** The pattern with what one cell asks replaced, in reading order. */
export function withTest(pattern: readonly CellTest[], at: Point, test?: Pick<CellTest, 'is' | 'not'>): CellTest[] {
  const replaced = testsAt(pattern, at);
  return [...pattern.filter((each) => !replaced.includes(each)), ...(test ? [{ at, ...test }] : [])].sort(
    (a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0],
  );
}

function mapTerms(tileset: CustomTileset, change: Change<string>): CustomTileset {
  const inRule = (rule: Rule): Rule => ({
    ...rule,
    outside: rule.outside && change(rule.outside),
    pattern: rule.pattern.map((test) => ({ ...test, is: test.is?.map(change), not: test.not?.map(change) })),
  });
  const inGroup = ({ rules, terrain, ...group }: RuleGroup): RuleGroup => ({
    ...group,
    rules: rules?.map(inRule),
    terrain: terrain && { ...terrain, material: change(terrain.material), joins: terrain.joins.map(change) },
  });
  return { ...tileset, layers: tileset.layers?.map((layer) => ({ ...layer, groups: layer.groups.map(inGroup) })) };
}

/** Rules that name the set follow. */
export function renameSet(tileset: CustomTileset, from: string, typed: string): CustomTileset {
  const sets = tileset.sets ?? [];
  const name = checkedName(
    typed,
    'set',
    sets.filter((set) => set.name !== from),
  );
  if (BEHAVIOURS.some((behaviour) => behaviour === name)) throw new InputError(`“${name}” is the name of a behaviour.`);
  return {
    ...mapTerms(tileset, (term) => (term === `#${from}` ? `#${name}` : term)),
    sets: sets.map((set) => (set.name === from ? { ...set, name } : set)),
  };
}

/** How often the rules and terrains of a tileset name a term. */
export function usesOfTerm(tileset: CustomTileset, term: string): number {
  let uses = 0;
  mapTerms(tileset, (each) => {
    if (each === term) uses++;
    return each;
  });
  return uses;
}

export function seedOf({ tiling }: Level, { id, seed }: TilesetLayer): number {
  return tiling?.seeds?.find(({ layer }) => layer === id)?.seed ?? seed;
}

/** Sets what a level chooses within its tileset. Empty lists are left out of the file. */
export function withTiling(level: Level, changes: Level['tiling']): Level {
  const entries = Object.entries({ ...level.tiling, ...changes }).filter(
    ([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0),
  );
  return { ...level, tiling: entries.length > 0 ? Object.fromEntries(entries) : undefined };
}
