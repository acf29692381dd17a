import { blob, body, box, glow, line, oval, rod, shade, type Drawing } from '../../vectors/figures.ts';

const [STONE, WOOD, IRON, FIRE, SHADOW] = ['#8a8690', '#a87844', '#55525c', '#ff9a2e', '#120e18'];

const boulder: Drawing = {
  top: [
    glow(SHADOW, 0.6, 0, 0, 12),
    body(STONE, [-9, -3, -5, -9, 3, -9.5, 9, -4, 9.5, 4, 4, 9, -5, 8.5, -9.5, 3]),
    shade(SHADOW, 0.28, [9, -4, 9.5, 4, 4, 9, -5, 8.5, -9.5, 3, -4, 4, 4, 3]),
    shade('#ffffff', 0.22, [-5, -9, 3, -9.5, 2, -4, -4, -2, -9, -3]),
    line(IRON, 0.5, [-4, 4, 4, 3, 9, -4], [4, 3, 4, 9]),
  ],
  side: [
    body(STONE, [-10, 9.5, -11, 1, -6, -7, 2, -9, 9, -4, 11, 4, 9, 9.5]),
    shade(SHADOW, 0.28, [9, -4, 11, 4, 9, 9.5, -10, 9.5, -3, 4, 4, 2]),
    line(IRON, 0.5, [-3, 4, 4, 2, 9, -4]),
  ],
};

const table: Drawing = {
  top: [body(WOOD, box(-15, -7, 15, 7)), line('#6e4b30', 0.5, [-15, -2.4, 15, -2.4], [-15, 2.4, 15, 2.4])],
  side: [body('#8f6a3e', box(-12, -5, -9, 7.5), box(9, -5, 12, 7.5)), body(WOOD, box(-15, -7, 15, -4))],
};

const torch: Drawing = {
  top: [
    glow(FIRE, 0.5, 0, 0, 8),
    rod(IRON, 1.6, [0, -6, 0, 0]),
    body(FIRE, oval(0, 0, 3)),
    shade('#fff0b0', 1, oval(0, 0, 1.6)),
  ],
  side: [
    glow(FIRE, 0.5, 0, -2, 6),
    rod(WOOD, 1.8, [0, 0, 0, 6.5]),
    body(FIRE, blob(0, -7, 0, -7, 4, -1, 0, 1.5, -4, -1)),
    shade('#fff0b0', 1, oval(0, -1.5, 1.2, 1.8)),
  ],
};

/** By the names in project/built-in-sprites.ts. */
export const DRAWINGS: Readonly<Record<string, Drawing>> = { boulder, table, torch };
