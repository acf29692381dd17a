// Takes parts of one project into another, and changes nothing that the other already shows.
import { createId } from '../project/create.ts';
import { materialNamed, materialsOf } from '../project/materials.ts';
import { freeName } from '../project/names.ts';
import type { Project } from '../project/schema/project.ts';
import type { CustomTileset } from '../project/schema/tileset.ts';
import { PALETTES } from '../scene/tiling/palettes.ts';
import { embedPicture } from './pictures/embed.ts';
import { lackingMaterials, materialUses, withMaterialNames } from './structure/material-uses.ts';

function onSheets(tileset: CustomTileset, sheetIds: ReadonlyMap<string, string>): CustomTileset {
  const copy = structuredClone(tileset);
  for (const { rules = [], terrain } of (copy.layers ?? []).flatMap(({ groups }) => groups)) {
    for (const user of terrain ? [...rules, terrain] : rules) user.sheet = sheetIds.get(user.sheet) ?? user.sheet;
  }
  return copy;
}

/**
 * Adds the tilesets of `source`, with its sheets and the materials that their rules name. A material that both have
 * is shared if it behaves alike, so that the rules tile what is already drawn. Otherwise it gets a name of its own.
 */
export function mergeTilesets(project: Project, source: Project): Project {
  let merged = project;
  function withPicture<Item extends { picture?: string }>(item: Item): Item {
    const picture = source.pictures.find(({ id }) => id === item.picture);
    if (!picture) return item;
    const [next, id] = embedPicture(merged, { ...picture, id: createId() });
    merged = next;
    return { ...item, picture: id };
  }

  const rulesAlone = { ...source, levels: [], prefabs: [] };
  const lacking = lackingMaterials(project);
  const taken = [...materialsOf(project), ...materialsOf(source), ...lacking.map((name) => ({ name }))];
  const materials = [...(project.materials ?? [])];
  const names = new Map<string, string>();
  for (const used of materialUses(rulesAlone).keys()) {
    const [theirs, ours] = [materialNamed(source, used), materialNamed(project, used)];
    if (!theirs || theirs.behaviour === ours?.behaviour) continue;
    const name = ours || lacking.includes(used) ? freeName(used, taken) : used;
    names.set(used, name);
    taken.push({ name });
    materials.push({ ...withPicture(theirs), name });
  }

  const sheets = [...(project.sheets ?? [])];
  const sheetIds = new Map<string, string>();
  for (const sheet of source.sheets ?? []) {
    const id = createId();
    sheetIds.set(sheet.id, id);
    sheets.push({ ...withPicture(sheet), id, name: freeName(sheet.name, sheets) });
  }

  const tilesets = [...project.tilesets];
  for (const tileset of withMaterialNames(rulesAlone, (name) => names.get(name) ?? name).tilesets) {
    const name = freeName(tileset.name, [...PALETTES, ...tilesets]);
    tilesets.push({ ...withPicture(onSheets(tileset, sheetIds)), id: createId(), name });
  }
  return { ...merged, tilesets, ...(sheets.length > 0 && { sheets }), ...(materials.length > 0 && { materials }) };
}
