import { expose, transfer } from 'comlink';
import { createPicture, type PictureFile } from '../../../core/editing/pictures/embed.ts';
import type { TilesetPicture } from '../../../core/editing/structure/tilesets.ts';
import { tilesetTemplate } from '../../../core/formats/tileset-template.ts';
import type { Picture } from '../../../core/project/schema/picture.ts';
import type { CustomTileset } from '../../../core/project/schema/tileset.ts';
import { renderScene } from '../../../core/scene/layers/render-scene.ts';
import { caveTiles, detectLayouts, loadTileset } from '../../../core/scene/tiling/index.ts';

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
    const tileset = loadTileset(project, { tileset: custom.id, tileSize: SAMPLE_SCALE });
    const grid = {
      width: SAMPLE_CAVE[0]!.length,
      height: SAMPLE_CAVE.length,
      tiles: Uint8Array.from(SAMPLE_CAVE.join(''), Number),
    };
    const [width, height] = [grid.width * SAMPLE_SCALE, grid.height * SAMPLE_SCALE];
    const layers = [
      caveTiles(
        () => tileset,
        () => grid,
      ),
    ];
    const { data } = renderScene(
      { ...grid, tileSize: SAMPLE_SCALE, layers },
      { scale: SAMPLE_SCALE, left: 0, top: 0, width, height },
    );
    const sample = await createImageBitmap(new ImageData(data, width, height));
    const file = { name: custom.name, bytes: Uint8Array.fromBase64(picture!.data) };
    return transfer({ ...layoutsOf(file), sample }, [sample]);
  },

  template: tilesetTemplate,
};

export type TilesetJobs = typeof jobs;

expose(jobs);
