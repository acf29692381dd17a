import { PNG } from 'pngjs';

const STEP = 5;
/** A colour on more than this share of the pixels is a flat fill, where a change of hue would show. */
const FLAT_SHARE = 0.002;

/** Rounds the colours of a screenshot's textures, which about halves its size. */
export function shrinkPng(bytes: Buffer): Buffer {
  const picture = PNG.sync.read(bytes);
  const { data, width, height } = picture;
  const counts = new Map<number, number>();
  for (let at = 0; at < data.length; at += 4) {
    const color = data.readUInt32BE(at);
    counts.set(color, (counts.get(color) ?? 0) + 1);
  }
  for (let at = 0; at < data.length; at += 4) {
    if (counts.get(data.readUInt32BE(at))! > FLAT_SHARE * width * height) continue;
    for (const channel of [at, at + 1, at + 2]) data[channel] = Math.round(data[channel] / STEP) * STEP;
  }
  return PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 });
}
