import type { Box } from '../../project/collections.ts';
import { updateLevel } from '../../project/prefabs.ts';
import { referenceSchema, type Picture, type Reference } from '../../project/schema/picture.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { storedBox, uprightFrame } from '../objects/marker-kind.ts';
import type { ObjectKind } from '../objects/object-kind.ts';
import { embedPicture } from './embed.ts';

export type Size = Pick<Reference, 'width' | 'height'>;

/** The largest box of a picture's proportions that the level holds, at its centre. */
export function fittedBox(level: Size, picture: Size): Box {
  const scale = Math.min(level.width / picture.width, level.height / picture.height);
  return storedBox({
    x: level.width / 2,
    y: level.height / 2,
    width: picture.width * scale,
    height: picture.height * scale,
  });
}

/** `size` is the picture's, upright. A replacement of the same proportions takes the old picture's place. */
export function setReference(project: Project, levelId: string, picture: Picture, size: Size): Project {
  const [embedded, id] = embedPicture(project, picture);
  return updateLevel(embedded, levelId, (level) => {
    const old = level.reference;
    const alike = old && Math.abs((old.width * size.height) / (old.height * size.width) - 1) < 0.01;
    const box = alike ? {} : fittedBox(level, size);
    return { ...level, reference: referenceSchema.parse({ ...old, ...box, picture: id, hidden: false }) };
  });
}

export function withoutReference({ reference: _removed, ...level }: Level): Level {
  return level;
}

/** A level has one reference picture at most, so it stores no id. This stands for it in a selection. */
export const REFERENCE_ID = 'the reference picture';

export const referenceKind: ObjectKind<{ id: string; reference: Reference }> = {
  name: 'picture',
  height: -1,
  keepsProportions: true,
  objects: ({ reference }) =>
    reference && !reference.locked && !reference.hidden ? [{ id: REFERENCE_ID, reference }] : [],
  replace(level, replacements) {
    const replacement = replacements.get(REFERENCE_ID);
    if (replacement === undefined) return level;
    return replacement ? { ...level, reference: replacement.reference } : withoutReference(level);
  },
  frame: ({ reference }) => uprightFrame(reference),
  withFrame: ({ id, reference }, frame) => ({ id, reference: { ...reference, ...storedBox(frame) } }),
};
