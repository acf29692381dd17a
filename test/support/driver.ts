import { join } from 'node:path';
import type { BrowserContextOptions, Page } from 'playwright';

export const ROOT = join(import.meta.dirname, '../..');

export type Display = Pick<
  BrowserContextOptions,
  'deviceScaleFactor' | 'colorScheme' | 'hasTouch' | 'reducedMotion'
> & {
  viewport: { width: number; height: number };
};

export interface DriverOptions {
  userData: string;
  display: Display;
  /** Gets each page before it loads, where it can. */
  onPage: (page: Page) => void;
  onError: (message: string) => void;
}

/** One way of running the built app: in real Electron, or with the double. */
export interface Driver {
  start(args: string[]): Promise<void>;
  /** Launches it again while it runs, and waits for that second process to end. */
  startAgain(args: string[]): Promise<void>;
  inMain<Result, Argument>(
    run: (electron, argument: Argument) => Result,
    argument?: Argument,
  ): Promise<Awaited<Result>>;
  isRunning(): boolean;
  kill(): Promise<void>;
  dispose(): Promise<void>;
}
