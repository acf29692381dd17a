import { expose, transfer } from 'comlink';
import { createPicture, type PictureFile } from '../../../core/editing/pictures/embed.ts';
import type { TilesetPicture } from '../../../core/editing/structure/tilesets.ts';
import { tilesetTemplate } from '../../../core/formats/tileset-template.ts';
import type { Picture } from '../../../core/project/schema/picture.ts';
import type { CustomTileset } from '../../../core/project/schema/tileset.ts';
import { detectLayouts, loadTiling } from '../../../core/scene/tiling/index.ts';
import { drawSample } from '../../../core/scene/tiling/sample.ts';

const SAMPLE_CAVE = ['111111', '100001', '101001', '100011', '111111'];
const SAMPLE_SCALE = 16;

export interface TilesetFacts extends Pick<TilesetPicture, 'layouts' | 'tileSize'> {
  sample: ImageBitmap;
}

function layoutsOf({ name, bytes }: PictureFile): Pick<TilesetPicture, 'layouts' | 'tileSize'> {
  const matches = detectLayouts(name, bytes);
  return { layouts: matches.map(({ layout }) => layout.id), tileSize: matches[0]!.tileSize };
}

const jobs = {
  read: (file: PictureFile): Omit<TilesetPicture, 'name'> => ({ ...layoutsOf(file), picture: createPicture(file) }),

  async inspect(custom: CustomTileset, picture: Picture | undefined): Promise<TilesetFacts> {
    const project = { tilesets: [custom], pictures: picture ? [picture] : [] };
    const choice = { tileset: custom.id, tileSize: SAMPLE_SCALE };
    const rows = SAMPLE_CAVE.map((row) => Array.from(row, (cell) => (cell === '1' ? 'rock' : 'floor')));
    const { data, width, height } = drawSample({}, loadTiling(project, choice), rows, choice);
    const sample = await createImageBitmap(new ImageData(data, width, height));
    const file = { name: custom.name, bytes: Uint8Array.fromBase64(picture!.data) };
    return transfer({ ...layoutsOf(file), sample }, [sample]);
  },

  template: tilesetTemplate,
};

export type TilesetJobs = typeof jobs;

expose(jobs);
