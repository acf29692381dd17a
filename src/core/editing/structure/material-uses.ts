// Every place where a project names a material. Renaming and counting both go through this one walk.
import { materialNamed } from '../../project/materials.ts';
import { counted } from '../../project/names.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import type { CustomTileset, RuleGroup } from '../../project/schema/tileset.ts';
import { MATERIAL_SHEET } from '../../scene/tiling/material-art.ts';

type User = 'shape' | 'lining' | 'tile rule' | 'tile set' | 'hand tile';
/** `holder` is the thing that has the name. It may have it more than once. */
type Visit = (name: string, user: User, holder: object) => string;
type Change<T> = (value: T) => T;

/** These two give back the same object where nothing changes, so that what is cached by identity stays valid. */
function each<T>(change: Change<T>): Change<T[]> {
  return (list) => {
    const changed = list.map(change);
    return changed.every((item, at) => item === list[at]) ? list : changed;
  };
}

function edited<T extends object, Keys extends keyof T>(
  object: T,
  changes: { [Key in Keys]: Change<NonNullable<T[Key]>> },
): T {
  let result = object;
  for (const key in changes) {
    const was = object[key];
    const now = was === undefined || was === null ? was : changes[key](was);
    if (now !== was) result = { ...result, [key]: now };
  }
  return result;
}

/** Changes to a rule's term, which may stand for a group, and to the id of a sheet, which may be a material's art. */
function changesFor(visit: Visit, user: User, holder: object): Record<'name' | 'term' | 'sheet', Change<string>> {
  const name: Change<string> = (old) => visit(old, user, holder);
  return {
    name,
    term: (term) => (term.startsWith('#') ? term : name(term)),
    sheet: (id) => (id.startsWith(MATERIAL_SHEET) ? MATERIAL_SHEET + name(id.slice(MATERIAL_SHEET.length)) : id),
  };
}

function inGroup(group: RuleGroup, visit: Visit): RuleGroup {
  return edited(group, {
    rules: each((rule) => {
      const { term, sheet } = changesFor(visit, 'tile rule', rule);
      const terms = each(term);
      return edited(rule, { sheet, outside: term, pattern: each((test) => edited(test, { is: terms, not: terms })) });
    }),
    terrain(terrain) {
      const { term, sheet } = changesFor(visit, 'tile rule', terrain);
      return edited(terrain, { sheet, material: term, joins: each(term) });
    },
  });
}

function inTileset(tileset: CustomTileset, visit: Visit): CustomTileset {
  return edited(tileset, {
    sets: each((set) => edited(set, { materials: each(changesFor(visit, 'tile set', set).term) })),
    layers: each((layer) => edited(layer, { groups: each((group) => inGroup(group, visit)) })),
  });
}

function inLevel(level: Level, visit: Visit): Level {
  return edited(level, {
    layers: each((layer) =>
      edited(layer, {
        shapes: each((shape) =>
          edited(shape, {
            material: (name) => visit(name, 'shape', shape),
            lining: (name) => visit(name, 'lining', shape),
          }),
        ),
      }),
    ),
    handTiles: each((tile) => {
      const { name, sheet } = changesFor(visit, 'hand tile', tile);
      return edited(tile, { material: name, sheet });
    }),
  });
}

export function withMaterialNames(project: Project, visit: Visit): Project {
  return edited(project, {
    levels: each((level) => inLevel(level, visit)),
    prefabs: each((prefab) => inLevel(prefab, visit)),
    tilesets: each((tileset) => inTileset(tileset, visit)),
  });
}

export type Uses = ReadonlyMap<User, ReadonlySet<object>>;

const found = new WeakMap<Project, ReadonlyMap<string, Uses>>();

/** By the name of a material. */
export function materialUses(project: Project): ReadonlyMap<string, Uses> {
  return found.getOrInsertComputed(project, () => {
    const uses = new Map<string, Map<User, Set<object>>>();
    withMaterialNames(project, (name, user, holder) => {
      const ofName = uses.getOrInsertComputed(name, () => new Map());
      ofName.getOrInsertComputed(user, () => new Set()).add(holder);
      return name;
    });
    return uses;
  });
}

/** Such as "3 shapes and 1 lining". */
export function describeUses(uses: Uses): string {
  return new Intl.ListFormat('en-GB').format([...uses].map(([user, { size }]) => counted(size, user)));
}

/** The names in use that the project has no material for. */
export function lackingMaterials(project: Project): string[] {
  return [...materialUses(project).keys()].filter((name) => !materialNamed(project, name));
}
