import type { Controls } from '../../../core/play/movement/gait.ts';

/** By position, so that they lie under the same fingers on every layout. */
const CODES = {
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  jump: ['Space'],
};

/** Turns key events into controls. */
export class Keypad {
  private readonly held = new Set<string>();
  /** Pressed since the last frame, so that a tap between two frames counts. */
  private readonly tapped = new Set<string>();

  /** Gives whether the key is one of the game's. */
  take({ type, code }: KeyboardEvent): boolean {
    if (type === 'keyup') return this.held.delete(code);
    if (!Object.values(CODES).some((codes) => codes.includes(code))) return false;
    this.held.add(code);
    this.tapped.add(code);
    return true;
  }

  releaseAll(): void {
    this.held.clear();
  }

  read(): Controls {
    const down = this.held.union(this.tapped);
    this.tapped.clear();
    const push = (codes: string[]): number => Number(codes.some((code) => down.has(code)));
    return {
      x: push(CODES.right) - push(CODES.left),
      y: push(CODES.down) - push(CODES.up),
      jump: push(CODES.jump) > 0,
    };
  }
}
