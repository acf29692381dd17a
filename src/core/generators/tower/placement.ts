import { atan2, cos, hypot, sin } from '../../base/math.ts';
import type { Placement } from '../../project/schema/tower.ts';
import type { Dice } from '../kit/dice.ts';

export type Square = [column: number, row: number];

export interface Grid {
  columns: number;
  rows: number;
}

const TURN = 2 * Math.PI;

function scorer(dice: Dice, placement: Placement): (dx: number, dy: number) => number {
  const angle = dice.between(0, TURN);
  const sign = dice.sign();
  const lean = dice.between(0.025, 0.1);
  if (placement === 'bundled') {
    return (dx, dy) => hypot(dx, dy) + lean * (dx * cos(angle) + dy * sin(angle)) + 0.2 * sign * dx * dy;
  }
  return (dx, dy) => {
    const turns = (sign * atan2(dy, dx) - angle) / TURN;
    return Math.max(Math.abs(dx), Math.abs(dy)) + 1.5 * (turns - Math.floor(turns));
  };
}

/** Every square, grown from the core. Any start of the list is connected, so every floor is. */
export function growSquares(dice: Dice, { columns, rows }: Grid, placement: Placement): Square[] {
  const middle = (side: number, axis: string): number => Math.floor((side - dice.stream('core', axis).whole(0, 1)) / 2);
  const [coreColumn, coreRow] = [middle(columns, 'x'), middle(rows, 'y')];
  const score = scorer(dice.stream('score'), placement);
  const waiting = Array.from({ length: columns * rows }, (_, index) => {
    const [dx, dy] = [(index % columns) - coreColumn, Math.floor(index / columns) - coreRow];
    return { dx, dy, score: Math.fround(score(dx, dy) + dice.stream('jitter', dx, dy).between(0, 0.35)) };
  }).sort((a, b) => a.score - b.score);

  const isWaiting = (dx: number, dy: number): boolean => waiting.some((other) => other.dx === dx && other.dy === dy);
  const order: Square[] = [];
  while (waiting.length > 0) {
    const next = waiting.findIndex(
      ({ dx, dy }) =>
        !(dx !== 0 && isWaiting(dx - Math.sign(dx), dy)) && !(dy !== 0 && isWaiting(dx, dy - Math.sign(dy))),
    );
    const { dx, dy } = waiting.splice(next, 1)[0]!;
    order.push([coreColumn + dx, coreRow + dy]);
  }
  return order;
}
