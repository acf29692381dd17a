import { updateById } from '../../../core/editing/objects/lists.ts';
import { createPicture, embedPicture, type PictureFile } from '../../../core/editing/pictures/embed.ts';
import type { Size } from '../../../core/editing/pictures/reference.ts';
import { createId, roundStored } from '../../../core/project/create.ts';
import type { Backdrop } from '../../../core/project/schema/backdrop.ts';
import type { Picture } from '../../../core/project/schema/picture.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import { betweenGestures } from '../../state/between-gestures.ts';
import { edit, editLevel, inOpenLevel } from '../../state/history.ts';
import { host } from '../../state/host.ts';
import { decodePicture, shrunk } from '../pictures/decode.ts';

/** Pixels: the largest texture that every graphics card takes. */
const LONGEST_SIDE = 4096;
/** Each new backdrop moves this much more with the level than the last, so it seems nearer. */
const PARALLAX = { first: 0.3, step: 0.2, most: 0.9 };

async function asPng(file: PictureFile): Promise<{ picture: Picture; size: Size }> {
  const bitmap = await decodePicture(file);
  const { canvas } = shrunk(bitmap, LONGEST_SIDE);
  bitmap.close();
  const bytes = new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
  return { picture: createPicture({ name: file.name, bytes }), size: canvas };
}

/** As high as the level and repeated along it, so that it covers the level wherever the camera is. */
function withBackdrop(level: Level, name: string, picture: string, size: Size): Level {
  const { backdrops = [], width, height } = level;
  const backdrop = {
    id: createId(),
    name,
    picture,
    x: width / 2,
    y: height / 2,
    width: roundStored((height * size.width) / size.height),
    height,
    parallaxX: roundStored(Math.min(PARALLAX.first + PARALLAX.step * backdrops.length, PARALLAX.most)),
    repeatX: true,
  };
  return { ...level, backdrops: [...backdrops, backdrop] };
}

export async function addBackdrop(): Promise<void> {
  const file = await host.importFile({ description: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp'] });
  if (!file) return;
  const name = file.name.replace(/\.[^.]*$/, '');
  await betweenGestures(asPng(file), ({ picture, size }) =>
    edit('Add backdrop', (before) => {
      const [project, id] = embedPicture(before, picture);
      return inOpenLevel((level) => withBackdrop(level, name, id, size))(project);
    }),
  );
}

function editBackdrops(step: string, change: (backdrops: Backdrop[]) => Backdrop[]): void {
  editLevel(step, (level) => {
    const backdrops = change(level.backdrops ?? []);
    return { ...level, backdrops: backdrops.length > 0 ? backdrops : undefined };
  });
}

export function changeBackdrop(id: string, changes: Partial<Backdrop>): void {
  editBackdrops('Change backdrop', (backdrops) => updateById(backdrops, id, (each) => ({ ...each, ...changes })));
}

export function removeBackdrop(id: string): void {
  editBackdrops('Remove backdrop', (backdrops) => backdrops.filter((each) => each.id !== id));
}

export function bringNearer(place: number): void {
  editBackdrops('Reorder backdrops', (all) => all.toSpliced(place, 2, ...all.slice(place, place + 2).toReversed()));
}
