import Aseprite, { type Cel } from 'ase-parser/Aseprite.js';
import { Buffer } from 'buffer/index.js';
import { unzlibSync } from 'fflate/browser';
import { InputError } from '../../base/errors.ts';
import { createRaster, type Raster } from '../../base/raster.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import { paintPixel } from '../layers/pixels.ts';

const CEL_TYPE_AT = 7;
const [RAW, PACKED] = [0, 2];

/** The parser would take Buffer and zlib from Node, and unpack cels of any size. This one leaves them packed. */
class Parser extends Aseprite {
  readonly packed = new Set<Cel>();

  override readCelChunk(chunkSize: number): Cel {
    const at = this._offset + CEL_TYPE_AT;
    const type = this._buffer[at];
    if (type !== RAW && type !== PACKED) throw new Error(`A cel of the first frame has type ${type}.`);
    this._buffer[at] = RAW;
    const cel = super.readCelChunk(chunkSize);
    if (type === PACKED) this.packed.add(cel);
    return cel;
  }

  override readTilesetChunk(): never {
    throw new InputError('it has a tilemap layer. Export it from Aseprite as a PNG.');
  }

  override readNextRawBytes(count: number): Uint8Array {
    this.skipBytes(count);
    if (this._offset > this._buffer.length) throw new RangeError('The file ends early.');
    return this._buffer.subarray(this._offset - count, this._offset);
  }

  override readNextBytes(count: number): string {
    return this.readNextRawBytes(count).toString();
  }

  override skipBytes(count: number): void {
    if (count < 0) throw new RangeError('A chunk is shorter than its header.');
    super.skipBytes(count);
  }
}

export function isAseprite(bytes: Uint8Array): boolean {
  return bytes[4] === 0xe0 && bytes[5] === 0xa5;
}

/** For each layer, whether it and the groups around it are visible. */
function shownLayers({ layers }: Parser): boolean[] {
  const byDepth: boolean[] = [];
  return layers.map(
    ({ flags, layerChildLevel: depth }) =>
      (byDepth[depth] = flags.visible && !flags.reference && byDepth[depth - 1] !== false),
  );
}

function paintCel(file: Parser, cel: Cel, target: Uint32Array): void {
  const { name, flags, blendMode, opacity } = file.layers[cel.layerIndex]!;
  if (blendMode !== 0) throw new InputError(`its layer “${name}” has a blend mode. Export it from Aseprite as a PNG.`);
  const depth = file.colorDepth / 8;
  const size = cel.w * cel.h * depth;
  const bytes = file.packed.has(cel) ? unzlibSync(cel.rawCelData, { out: new Uint8Array(size) }) : cel.rawCelData;
  if (bytes.length < size) throw new RangeError('A cel ends early.');
  const pixelAt = (at: number): number => {
    const first = bytes[at]!;
    if (depth === 4) return first | (bytes[at + 1]! << 8) | (bytes[at + 2]! << 16) | (bytes[at + 3]! << 24);
    if (depth === 2) return (first * 0x010101) | (bytes[at + 1]! << 24);
    const color = first === file.paletteIndex && !flags.background ? undefined : file.palette!.colors[first];
    return color ? color.red | (color.green << 8) | (color.blue << 16) | (color.alpha << 24) : 0;
  };
  const share = (opacity * cel.opacity) / (255 * 255);
  for (let y = Math.max(0, cel.ypos); y < Math.min(file.height, cel.ypos + cel.h); y++) {
    for (let x = Math.max(0, cel.xpos); x < Math.min(file.width, cel.xpos + cel.w); x++)
      paintPixel(target, y * file.width + x, pixelAt(((y - cel.ypos) * cel.w + x - cel.xpos) * depth), share);
  }
}

/** The visible layers of the first frame. `checkSize` may refuse the picture before anything is unpacked. */
export function decodeAseprite(bytes: Uint8Array, checkSize: (size: Pick<Raster, 'width' | 'height'>) => void): Raster {
  try {
    const file = new Parser(Buffer.from(bytes), '');
    file.readHeader();
    checkSize(file);
    file.readFrame();
    const shown = shownLayers(file);
    const cels = file.frames[0]!.cels.filter(({ layerIndex }) => shown[layerIndex]);
    if (cels.reduce((sum, { w, h }) => sum + w * h, 0) > LIMITS.importedPixels)
      throw new InputError(`its layers have more than ${LIMITS.importedPixels / 1e6} megapixels in all.`);
    const raster = createRaster(file.width, file.height);
    const height = (cel: Cel): number => cel.layerIndex + cel.zIndex;
    for (const cel of cels.sort((a, b) => height(a) - height(b) || a.zIndex - b.zIndex))
      paintCel(file, cel, new Uint32Array(raster.data.buffer));
    return raster;
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError('the Aseprite file is damaged or cut short.', { cause: error });
  }
}
