import { createPicture, type PictureFile } from '../../../core/editing/pictures/embed.ts';
import { withMaterialPicture } from '../../../core/editing/structure/material-edits.ts';
import { materialNamed } from '../../../core/project/materials.ts';
import type { Picture } from '../../../core/project/schema/picture.ts';
import { betweenGestures } from '../../state/between-gestures.ts';
import { edit } from '../../state/history.ts';
import { host } from '../../state/host.ts';
import { decodePicture, shrunk } from '../pictures/decode.ts';

/** Pixels. A picture is repeated, and each worker holds it, so a photograph is shrunk. */
const LONGEST_SIDE = 512;

async function asSmallPng(file: PictureFile): Promise<Picture> {
  const bitmap = await decodePicture(file);
  const png = await shrunk(bitmap, LONGEST_SIDE).canvas.convertToBlob();
  bitmap.close();
  return createPicture({ name: file.name, bytes: new Uint8Array(await png.arrayBuffer()) });
}

export async function pickPictureFor(name: string): Promise<void> {
  const file = await host.importFile({ description: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp'] });
  if (!file) return;
  await betweenGestures(asSmallPng(file), (picture) =>
    edit('Change material picture', (project) =>
      materialNamed(project, name) ? withMaterialPicture(project, name, picture) : project,
    ),
  );
}
