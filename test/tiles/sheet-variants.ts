import { createRaster } from '../../src/core/base/raster.ts';

/** A picture made pixel by pixel. `source` gives the place to copy from, or a colour. */
function redrawn(image, width, height, source) {
  const copy = createRaster(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const from = source(x, y);
      const at = (from[1] * image.width + from[0]) * 4;
      copy.data.set(from.length === 4 ? from : image.data.subarray(at, at + 4), (y * width + x) * 4);
    }
  }
  return copy;
}

/** The same tiles with gutters of a colour or, without one, of their own rims. */
export function spaced(image, size, margin, spacing, color?) {
  const length = (pixels) => Math.floor(pixels / size) * (size + spacing) - spacing + 2 * margin;
  const source = (at, pixels) => {
    const tile = Math.min(
      Math.floor((color ? Math.max(0, at - margin) : at) / (size + spacing)),
      Math.floor(pixels / size) - 1,
    );
    const within = at - margin - tile * (size + spacing);
    return { at: tile * size + Math.max(0, Math.min(size - 1, within)), isGutter: within < 0 || within >= size };
  };
  return redrawn(image, length(image.width), length(image.height), (x, y) => {
    const [across, down] = [source(x, image.width), source(y, image.height)];
    return color && (across.isGutter || down.isGutter) ? color : [across.at, down.at];
  });
}

export function scaled(image, times) {
  return redrawn(image, image.width * times, image.height * times, (x, y) => [
    Math.floor(x / times),
    Math.floor(y / times),
  ]);
}

export function onMagenta(image) {
  const isClear = (x, y) => image.data[(y * image.width + x) * 4 + 3] < 128;
  return redrawn(image, image.width, image.height, (x, y) => (isClear(x, y) ? [255, 0, 255, 255] : [x, y]));
}

/** The same tiles in another order. */
export function shuffled(image, size) {
  const [columns, rows] = [image.width, image.height].map((pixels) => Math.floor(pixels / size));
  return redrawn(image, columns * size, rows * size, (x, y) => {
    const tile = ((Math.floor(y / size) * columns + Math.floor(x / size)) * 37 + 3) % (columns * rows);
    return [(tile % columns) * size + (x % size), Math.floor(tile / columns) * size + (y % size)];
  });
}
