import { decodePng, pngSize } from '../../base/decode-png.ts';
import { InputError } from '../../base/errors.ts';
import type { Raster } from '../../base/raster.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import type { Picture } from '../../project/schema/picture.ts';
import type { ArtSheet } from '../layers/art-sheet.ts';
import { withoutColor } from '../layers/pixels.ts';
import { builtInSheet } from './built-in.ts';
import type { CaveSheet } from './cave-sheet.ts';
import { buildCustomTileset } from './custom.ts';
import { createMemory } from './memory.ts';
import { PALETTES } from './palettes.ts';
import { tilingOf, type OwnArt, type Tiling, type TilingChoice, type TilingOwner } from './tiling.ts';

const caveSheets = createMemory<CaveSheet>(8);
const images = createMemory<Raster>(64);
const sheets = createMemory<ArtSheet>(64);
const materialPictures = new WeakMap<Picture, Raster | undefined>();

/** Runs `read` on a picture's base64, and names the `owner` in what it throws. */
function readPicture<Result>(
  { pictures }: TilingOwner,
  id: string | undefined,
  owner: string,
  read: (data: string) => Result,
): Result {
  const data = pictures.find((picture) => picture.id === id)?.data ?? '';
  try {
    return read(data);
  } catch (error) {
    const cause = error instanceof InputError && data !== '' ? error.message : 'its picture is missing or damaged.';
    throw new InputError(`${owner} cannot be used: ${cause}`, { cause: error });
  }
}

export function checkSheetSize({ width, height }: Pick<Raster, 'width' | 'height'>): void {
  if (Math.max(width, height) <= LIMITS.sheetSide) return;
  throw new InputError(`it is ${width} by ${height} pixels, and a sheet can be at most ${LIMITS.sheetSide} a side.`);
}

function decodeSheet(data: string, clearColor: string | undefined): Raster {
  const bytes = Uint8Array.fromBase64(data);
  checkSheetSize(pngSize(bytes));
  return clearColor ? withoutColor(decodePng(bytes), clearColor) : decodePng(bytes);
}

/** A material whose picture cannot be read is drawn as missing, which tells the user. */
function decodeIfSound({ data }: Picture): Raster | undefined {
  try {
    return decodeSheet(data, undefined);
  } catch {
    return undefined;
  }
}

/** Recent sheets are kept, so asking again is free. */
export const OWN_ART: OwnArt = {
  caveSheet: (project, custom, tileSize) =>
    readPicture(project, custom.picture, `The tileset “${custom.name}”`, (data) =>
      caveSheets([custom.id, tileSize, custom.name, custom.layout, data], () =>
        buildCustomTileset(custom, Uint8Array.fromBase64(data), tileSize),
      ),
    ),
  sheet: (project, sheet) =>
    readPicture(project, sheet.picture, `The sheet “${sheet.name}”`, (data) =>
      sheets([sheet, data], () => ({
        ...sheet,
        image: images([sheet.clearColor, data], () => decodeSheet(data, sheet.clearColor)),
      })),
    ),
  picture({ pictures }, id) {
    const picture = pictures.find((each) => each.id === id);
    return picture && materialPictures.getOrInsertComputed(picture, decodeIfSound);
  },
};

/** For exports: a sheet that cannot be used throws an InputError when it is asked for. */
export function loadTiling(project: TilingOwner, level: TilingChoice): Tiling {
  return tilingOf(project, level, OWN_ART);
}

/** For drawing: the default stands in for a tileset that cannot be used, and nothing for a sheet. */
export function tilingFor(project: TilingOwner, level: TilingChoice): Tiling {
  const tiling = loadTiling(project, level);
  const attempt = <Result>(load: () => Result): Result | undefined => {
    try {
      return load();
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };
  return {
    ...tiling,
    cave: () => attempt(tiling.cave) ?? builtInSheet(PALETTES[0]!.id, level.tileSize, level.view),
    sheet: (id) => attempt(() => tiling.sheet(id)),
  };
}
