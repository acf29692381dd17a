import type { Viewer } from '../../widgets/three/viewer.ts';

/** A frame that takes longer than this holds up the pointer. */
const SLOW_FRAME_MS = 50;
const REST_MS = 300;

/** Redraws after each change while frames are quick. Where they are not, it waits for a rest, so drawing stays smooth. */
export class Pacer {
  private readonly viewer: Viewer;
  private isSlow: boolean;
  private pendingMove: (() => void) | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(viewer: Viewer) {
    this.viewer = viewer;
    this.isSlow = viewer.isEmulated;
  }

  /** `canWait` while more changes are sure to follow. */
  changed(canWait: boolean): void {
    this.stop();
    if (!this.isSlow) this.redraw();
    else if (!canWait) this.timer = setTimeout(() => this.redraw(), REST_MS);
  }

  /** Moves the camera, at once or at the next rest. */
  move(action: () => void): void {
    this.pendingMove = action;
    this.changed(false);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private redraw(): void {
    const move = this.pendingMove;
    this.pendingMove = undefined;
    move?.();
    this.viewer.redraw();
    requestAnimationFrame((start) =>
      requestAnimationFrame(() => (this.isSlow = performance.now() - start > SLOW_FRAME_MS)),
    );
  }
}
