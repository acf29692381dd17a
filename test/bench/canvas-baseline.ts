import { createCanvas } from '@napi-rs/canvas';
import { contours } from 'd3-contour';

export const SCALE = 4;

/** The obvious way to bake: draw on a canvas, read it back and contour it. It knows no roughness. */
export function bakeOnCanvas({ width, height, layers }) {
  const context = createCanvas(width * SCALE, height * SCALE).getContext('2d');
  context.scale(SCALE, SCALE);
  context.fillRect(0, 0, width, height);
  context.lineCap = context.lineJoin = 'round';
  for (const shape of layers.flatMap((layer) => layer.shapes)) {
    context.fillStyle = context.strokeStyle = shape.role === 'wall' ? '#000' : '#fff';
    context.save();
    context.beginPath();
    if (shape.points) {
      for (const [x, y] of shape.points) context.lineTo(x, y);
    } else {
      context.translate(shape.x, shape.y);
      context.rotate((shape.rotation * Math.PI) / 180);
      if (shape.kind === 'rect') context.rect(-shape.width / 2, -shape.height / 2, shape.width, shape.height);
      else context.ellipse(0, 0, shape.width / 2, shape.height / 2, 0, 0, 2 * Math.PI);
    }
    if (shape.kind === 'path') {
      context.lineWidth = shape.width;
      context.stroke();
    } else {
      context.fill();
    }
    context.restore();
  }

  const { data } = context.getImageData(0, 0, width * SCALE, height * SCALE);
  const open = new Uint8Array(data.length / 4);
  for (let pixel = 0; pixel < open.length; pixel++) open[pixel] = data[pixel * 4];
  const tiles = new Uint8Array(width * height);
  const stride = width * SCALE;
  for (let tile = 0; tile < tiles.length; tile++) {
    const at = (Math.floor(tile / width) * SCALE + 1) * stride + (tile % width) * SCALE + 1;
    tiles[tile] = Number(open[at] + open[at + 1] + open[at + stride] + open[at + stride + 1] < 510);
  }
  const { coordinates } = contours()
    .size([width * SCALE, height * SCALE])
    .contour(open, 127.5);
  return { tiles, polygons: coordinates };
}
