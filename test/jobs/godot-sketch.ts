// The designer's plan for a cave of 64 by 48 cells, and a photograph of it on paper.
import { createCanvas } from '@napi-rs/canvas';

/** The centre, width and height of each room. */
export const ROOMS = {
  attic: [10, 10, 9, 7],
  mouth: [24, 9, 10, 7],
  gallery: [39, 11, 11, 9],
  roost: [54, 10, 9, 7],
  vault: [9.5, 25, 9, 8],
  hall: [27, 23, 16, 12],
  crossing: [43, 26, 8, 7],
  well: [55, 23, 8, 9],
  den: [11, 39, 9, 7],
  landing: [26, 39, 11, 7],
  pool: [41, 39, 9, 7],
  deep: [54, 38, 10, 8],
};

/** The curve from one room's centre to another's, bent aside by some cells. */
function curve(from, to, bend) {
  const [[fromX, fromY], [toX, toY]] = [ROOMS[from], ROOMS[to]];
  const length = Math.hypot(toX - fromX, toY - fromY);
  return [0, 0.25, 0.5, 0.75, 1].map((share) => {
    const aside = (bend * Math.sin(share * Math.PI)) / length;
    return [
      fromX + (toX - fromX) * share - (toY - fromY) * aside,
      fromY + (toY - fromY) * share + (toX - fromX) * aside,
    ];
  });
}

export const PASSAGES = [
  curve('attic', 'mouth', 2),
  curve('mouth', 'gallery', -2),
  curve('gallery', 'roost', 2),
  curve('mouth', 'hall', 2),
  curve('hall', 'crossing', -2),
  curve('roost', 'well', -2),
  curve('crossing', 'pool', 2),
  curve('pool', 'deep', 2),
  curve('den', 'landing', -2),
];
/** The only way to the vault. It runs between two rows of tiles, so while it is thin it opens neither. */
export const TUNNEL = [
  [26, 24],
  [10, 24],
];
/** The only way to the landing. */
export const SHAFT = [
  [27, 27],
  [27, 38],
];
export const PILLARS = [
  [22.5, 21, 2.5, 2.5],
  [31, 25.5, 3, 2.5],
];

/** A pen drawing on a sheet that lies askew on a table of wood or of one colour, lit from the left. */
export function sketchPhoto(table?: string) {
  const context = createCanvas(1280, 960).getContext('2d');
  context.scale(20, 20);
  for (let plank = 0; plank < 96; plank++) {
    context.fillStyle = table ?? `hsl(28, 45%, ${30 + 9 * Math.sin(plank * plank)}%)`;
    context.fillRect(0, plank / 2, 64, 1);
  }
  const [paper, pen] = ['#f3efe4', '#2b2f45'];
  context.fillStyle = paper;
  context.beginPath();
  for (const [x, y] of [
    [2.5, 2],
    [62, 3.5],
    [61.5, 46],
    [1.5, 45],
  ])
    context.lineTo(x, y);
  context.fill();

  const ovals = (list, grow) => {
    for (const [x, y, width, height] of list) {
      context.beginPath();
      context.ellipse(x, y, width / 2 + grow, height / 2 + grow, 0, 0, 2 * Math.PI);
      context.fill();
    }
  };
  const inTwoCoats = (draw) => {
    for (const [color, grow] of [
      [pen, 0.15],
      [paper, 0],
    ]) {
      Object.assign(context, { fillStyle: color, strokeStyle: color, lineJoin: 'round' });
      draw(grow);
    }
  };
  inTwoCoats((grow) => {
    ovals(Object.values(ROOMS), grow);
    context.lineWidth = 2.5 + 2 * grow;
    for (const line of [...PASSAGES, TUNNEL, SHAFT]) {
      context.beginPath();
      for (const [x, y] of line) context.lineTo(x, y);
      context.stroke();
    }
  });
  inTwoCoats((grow) => ovals(PILLARS, grow));

  context.fillStyle = context.createLinearGradient(0, 0, 64, 20);
  context.fillStyle.addColorStop(0, '#0000');
  context.fillStyle.addColorStop(1, '#0005');
  context.fillRect(0, 0, 64, 48);
  return context.canvas.toBuffer('image/jpeg', 85);
}
