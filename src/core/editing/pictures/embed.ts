import { usedPictures } from '../../project/collections.ts';
import { createId } from '../../project/create.ts';
import { checkFileSize } from '../../project/schema/limits.ts';
import type { Picture } from '../../project/schema/picture.ts';
import type { Project } from '../../project/schema/project.ts';
import { readPictureHeader } from './header.ts';
import { withoutCameraData } from './jpeg.ts';

export interface PictureFile {
  name: string;
  bytes: Uint8Array;
}

/** A picture ready to embed, or a refusal that names the file. */
export function createPicture({ name, bytes }: PictureFile): Picture {
  checkFileSize(name, bytes.length);
  const { mediaType } = readPictureHeader(name, bytes);
  return {
    id: createId(),
    mediaType,
    data: (mediaType === 'image/jpeg' ? withoutCameraData(bytes) : bytes).toBase64(),
  };
}

/** Adds a picture unless the project has the same one. Gives the project, and the id to refer to it by. */
export function embedPicture(project: Project, picture: Picture): [Project, id: string] {
  const same = project.pictures.find(({ data }) => data === picture.data);
  return same ? [project, same.id] : [{ ...project, pictures: [...project.pictures, picture] }, picture.id];
}

/**
 * Drops the pictures that an edit took the last use of. One that was already unused stays, since a key that Karst does
 * not know may refer to it.
 */
export function dropReleasedPictures(before: Project, after: Project): Project {
  const released = usedPictures(before).difference(usedPictures(after));
  const pictures = after.pictures.filter(({ id }) => !released.has(id));
  return pictures.length === after.pictures.length ? after : { ...after, pictures };
}
