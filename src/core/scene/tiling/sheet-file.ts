import { decodePng, isPng, pngSize } from '../../base/decode-png.ts';
import { InputError } from '../../base/errors.ts';
import type { Raster } from '../../base/raster.ts';
import { decodeAseprite, isAseprite } from './aseprite.ts';
import { checkSheetSize } from './tileset-for.ts';

/** The pixels of a PNG or an Aseprite file, or an InputError that names the file and the cause. */
export function decodeSheetFile(fileName: string, bytes: Uint8Array): Raster {
  try {
    if (isAseprite(bytes)) return decodeAseprite(bytes, checkSheetSize);
    if (!isPng(bytes)) throw new InputError('it is neither a PNG nor an Aseprite file.');
    checkSheetSize(pngSize(bytes));
    return decodePng(bytes);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${fileName} cannot be a sheet: ${error.message}`, { cause: error });
  }
}
