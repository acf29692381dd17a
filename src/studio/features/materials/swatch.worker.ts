import { expose, transfer } from 'comlink';
import type { Material } from '../../../core/project/schema/material.ts';
import type { Picture } from '../../../core/project/schema/picture.ts';
import type { Level, Look } from '../../../core/project/schema/project.ts';
import { materialPictures } from '../../../core/scene/looks/material-pictures.ts';
import { drawSwatch } from '../../../core/scene/looks/swatch.ts';

/** Twice the size of the largest that is shown. */
const SIZE = 112;

export type SwatchStyle = Pick<Level, 'tileset' | 'view' | 'tileSize'> & { look: Look };

const jobs = {
  async draw(material: Material, style: SwatchStyle, pictures: Picture[]): Promise<ImageBitmap> {
    const { data, width } = drawSwatch(material, SIZE, { ...style, pictureOf: materialPictures({ pictures }) });
    const bitmap = await createImageBitmap(new ImageData(data, width));
    return transfer(bitmap, [bitmap]);
  },
};

export type SwatchJobs = typeof jobs;

expose(jobs);
