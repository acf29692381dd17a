import { InputError } from '../../base/errors.ts';

const MARKER = { startOfScan: 0xda, endOfImage: 0xd9, exif: 0xe1, photoshop: 0xed, comment: 0xfe };
const ORIENTATION_TAG = 0x112;

interface Segment {
  marker: number;
  start: number;
  end: number;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Within a scan, 0xFF is followed only by 0 or by a restart marker. */
function endOfScan(bytes: Uint8Array, from: number): number {
  let at = bytes.indexOf(0xff, from);
  while (at >= 0 && (bytes[at + 1] === 0 || (bytes[at + 1]! & 0xf8) === 0xd0)) at = bytes.indexOf(0xff, at + 2);
  return at < 0 ? bytes.length : at;
}

/** The main picture's segments. Reading past the end of the bytes throws a RangeError. */
function* segmentsOf(bytes: Uint8Array): Generator<Segment> {
  const view = viewOf(bytes);
  for (let start = 2; ;) {
    const marker = view.getUint8(start + 1);
    // Decoders pass over padding and stray bytes between segments, and some cameras write them.
    if (bytes[start] !== 0xff || marker === 0xff || marker === 0) {
      start++;
      continue;
    }
    if (marker === MARKER.endOfImage) return yield { marker, start, end: start + 2 };
    const body = start + 2 + view.getUint16(start + 2);
    const end = marker === MARKER.startOfScan ? endOfScan(bytes, body) : body;
    yield { marker, start, end };
    start = end;
  }
}

export function jpegSize(bytes: Uint8Array): [width: number, height: number] {
  const isFrame = ({ marker }: Segment): boolean => marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
  // Walking every segment first finds a file that is cut short.
  const frame = [...segmentsOf(bytes)].find(isFrame);
  if (!frame) throw new InputError('It is damaged: it has no picture in it.');
  return [viewOf(bytes).getUint16(frame.start + 7), viewOf(bytes).getUint16(frame.start + 5)];
}

function orientationIn(segment: Uint8Array): number | undefined {
  if (segment.length < 18 || String.fromCharCode(...segment.subarray(4, 8)) !== 'Exif') return undefined;
  const tiff = viewOf(segment.subarray(10));
  const littleEndian = tiff.getUint8(0) === 0x49;
  const directory = tiff.getUint32(4, littleEndian);
  for (let entry = 0, at = directory + 2; at + 12 <= tiff.byteLength; entry++, at += 12) {
    if (entry === tiff.getUint16(directory, littleEndian)) break;
    if (tiff.getUint16(at, littleEndian) === ORIENTATION_TAG) return tiff.getUint16(at + 8, littleEndian);
  }
  return undefined;
}

function orientationSegment(orientation: number): Uint8Array {
  const tiffHeader = '4d4d002a00000008';
  const segment = Uint8Array.fromHex(`ffe10022457869660000${tiffHeader}000101120003000000010000000000000000`);
  viewOf(segment).setUint16(28, orientation);
  return segment;
}

/**
 * The same picture, the same way up, without what a camera adds: the place and time, and any video after the end.
 * A project is meant to be sent to others.
 */
export function withoutCameraData(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  const kept = new Uint8Array(bytes.length + 36);
  let length = 0;
  const keep = (part: Uint8Array): void => {
    kept.set(part, length);
    length += part.length;
  };
  keep(bytes.subarray(0, 2));
  let orientation: number | undefined;
  for (const { marker, start, end } of segmentsOf(bytes)) {
    const segment = bytes.subarray(start, end);
    if (marker === MARKER.exif && orientation === undefined) {
      orientation = orientationIn(segment);
      if (orientation !== undefined) keep(orientationSegment(orientation));
    } else if (![MARKER.exif, MARKER.photoshop, MARKER.comment].includes(marker)) keep(segment);
  }
  return kept.subarray(0, length);
}
