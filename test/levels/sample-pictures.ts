import { createCanvas } from '@napi-rs/canvas';
import { crc32, deflateSync } from 'node:zlib';

/** `#` is rock. No turn or flip of it gives the same map. */
export const MAP = [
  '################',
  '#......#########',
  '#......#########',
  '#..##..###....##',
  '#..##.........##',
  '#.............##',
  '##########....##',
  '################',
];
export const MAP_TILES = Uint8Array.from(MAP.join(''), (cell) => (cell === '#' ? 1 : 0));
const [WIDTH, HEIGHT] = [MAP[0].length, MAP.length];

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** The map as a PNG of any colour type and depth. `rock` and `open` are a pixel's samples. */
export function mapPng({ colorType, depth, rock, open, chunks = {}, size = [WIDTH, HEIGHT] }) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colorType, 0, 0, 0]);
  header.writeUInt32BE(size[0]);
  header.writeUInt32BE(size[1], 4);
  const bitsOf = (cell) =>
    (cell === '#' ? rock : open).map((sample) => sample.toString(2).padStart(depth, '0')).join('');
  const rows = MAP.flatMap((row) => [
    0,
    ...row
      .replaceAll(/./g, bitsOf)
      .match(/.{8}/g)
      .map((bits) => parseInt(bits, 2)),
  ]);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    ...Object.entries(chunks).map(([type, data]) => chunk(type, data)),
    chunk('IDAT', deflateSync(Buffer.from(rows))),
    chunk('IEND', []),
  ]);
}

export const GREY = { colorType: 0, depth: 8, rock: [40], open: [90] };

function mapCanvas(scale, turned) {
  const canvas = turned ? createCanvas(HEIGHT * scale, WIDTH * scale) : createCanvas(WIDTH * scale, HEIGHT * scale);
  const context = canvas.getContext('2d');
  if (turned) context.setTransform(0, -1, 1, 0, 0, WIDTH * scale);
  MAP_TILES.forEach((rock, at) => {
    context.fillStyle = rock ? '#222' : '#eee';
    context.fillRect((at % WIDTH) * scale, Math.floor(at / WIDTH) * scale, scale, scale);
  });
  return canvas;
}

export const PLACE_TAKEN = 'GPS 45.78N 14.20E';

/** Stored on its side, with a note to turn it a quarter clockwise, the place it was taken, and a video after its end. */
export function phoneJpeg() {
  const jpeg = mapCanvas(8, true).toBuffer('image/jpeg', 90);
  const directory = '0200' + '0f0102000400000041424300' + '120103000100000006000000' + '00000000';
  const exif = Buffer.concat([
    Buffer.from(`45786966000049492a0008000000${directory}`, 'hex'),
    Buffer.from(PLACE_TAKEN),
  ]);
  const segment = Buffer.concat([Buffer.from([0xff, 0xe1, 0, exif.length + 2]), exif]);
  return Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2), Buffer.from('ftypmp42')]);
}

/** The same map, as different programs save it. */
export const MAP_FILES = {
  'grey.png': mapPng(GREY),
  'one-bit.png': mapPng({ colorType: 0, depth: 1, rock: [0], open: [1] }),
  'palette.png': mapPng({ colorType: 3, depth: 4, rock: [1], open: [0], chunks: { PLTE: [250, 220, 90, 20, 0, 90] } }),
  'sixteen-bit.png': mapPng({
    colorType: 2,
    depth: 16,
    rock: [0x10ff, 0x10ff, 0x10ff],
    open: [0xe000, 0xe000, 0xe000],
  }),
  'black-on-clear.png': mapPng({ colorType: 6, depth: 8, rock: [0, 0, 0, 0], open: [0, 0, 0, 255] }),
  'white-on-clear.png': mapPng({ colorType: 4, depth: 8, rock: [255, 0], open: [255, 255] }),
  'phone.jpg': phoneJpeg(),
  'web.webp': mapCanvas(8, false).toBuffer('image/webp', 90),
};
