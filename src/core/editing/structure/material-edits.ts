import { InputError } from '../../base/errors.ts';
import { BUILT_IN_MATERIALS, materialNamed, materialsOf } from '../../project/materials.ts';
import { checkedName } from '../../project/names.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import type { Material } from '../../project/schema/material.ts';
import type { Picture } from '../../project/schema/picture.ts';
import type { Project } from '../../project/schema/project.ts';
import { createPicture, embedPicture } from '../pictures/embed.ts';
import { withMaterialNames } from './material-uses.ts';

export function isBuiltInMaterial(name: string): boolean {
  return materialNamed({}, name) !== undefined;
}

export function isOwnMaterial({ materials = [] }: Project, name: string): boolean {
  return materials.some((material) => material.name === name);
}

/** Changes one of the project's materials. It replaces a built-in one, and adds one that it lacks. */
export function declareMaterial(project: Project, name: string, changes: Partial<Material>): Project {
  const { materials = [] } = project;
  const index = materials.findLastIndex((material) => material.name === name);
  if (index < 0 && materials.length >= LIMITS.materials) {
    throw new InputError(`A project has at most ${LIMITS.materials} materials of its own.`);
  }
  const { color, behaviour } = BUILT_IN_MATERIALS[0]!;
  const entries = Object.entries({ ...(materialNamed(project, name) ?? { name, behaviour, color }), ...changes });
  const material = Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Material;
  return { ...project, materials: index < 0 ? [...materials, material] : materials.with(index, material) };
}

export function withMaterialPicture(project: Project, name: string, picture: Picture): Project {
  const [embedded, id] = embedPicture(project, picture);
  return declareMaterial(embedded, name, { picture: id });
}

/** All that named one material names another. */
export function replaceMaterial(project: Project, from: string, to: string): Project {
  return withMaterialNames(project, (name) => (name === from ? to : name));
}

export function renameMaterial(project: Project, from: string, typed: string): Project {
  if (isBuiltInMaterial(from)) throw new InputError(`“${from}” is built in, and keeps its name.`);
  const others = materialsOf(project).filter((material) => material.name !== from);
  const name = checkedName(typed, 'material', others);
  if (name.startsWith('#'))
    throw new InputError('Tile rules keep # for groups of materials, so no name starts with it.');
  const materials = project.materials?.map((material) => (material.name === from ? { ...material, name } : material));
  return replaceMaterial({ ...project, materials }, from, name);
}

/** A built-in material comes back. What names any other goes on naming it, and is reported. */
export function deleteMaterial({ materials = [], ...project }: Project, name: string): Project {
  const kept = materials.filter((material) => material.name !== name);
  return kept.length > 0 ? { ...project, materials: kept } : project;
}

/** Adds those of another project's materials that this one lacks, with their pictures. Its own stay as they are. */
export function adoptMaterials(project: Project, materials: Material[], pictures: Picture[]): Project {
  return materials.reduce((result, { picture: id, ...material }) => {
    if (materialNamed(result, material.name)) return result;
    const declared = declareMaterial(result, material.name, material);
    const data = pictures.find((picture) => picture.id === id)?.data;
    if (data === undefined) return declared;
    const picture = createPicture({ name: `The picture of “${material.name}”`, bytes: Uint8Array.fromBase64(data) });
    return withMaterialPicture(declared, material.name, picture);
  }, project);
}
