import { PNG } from 'pngjs';

const picture = new PNG({ width: 2, height: 1 });
picture.data.set([255, 0, 0, 255, 0, 0, 255, 255]);

/** A PNG file whose left half is red, and whose right is blue. */
export const STRIPES = PNG.sync.write(picture);
