import type { Project } from '../../project/schema/project.ts';
import { OWN_ART } from '../tiling/tileset-for.ts';
import type { PictureOf } from './materials/scheme.ts';

/** Reads the pictures that a project's materials name. It is apart from the looks, as the PNG decoder is slow to load. */
export function materialPictures(project: Pick<Project, 'pictures'>): PictureOf {
  return (id) => OWN_ART.picture(project, id);
}
