// What a level's light, backdrops and labels come to, without drawing any.
import { shownAmong } from './layers.ts';
import type { Backdrop } from './schema/backdrop.ts';
import type { Label } from './schema/label.ts';
import type { Level } from './schema/project.ts';

export const DEFAULT_AMBIENT_COLOR = '#b4c4ff';
export const DEFAULT_LABEL_SIZE = 1;
/** From one baseline to the next, in sizes of the font. */
export const LINE_HEIGHT = 1.25;
/** A letter's width, in sizes of the font, where no font is at hand. */
const TYPICAL_LETTER = 0.6;

export function isDark({ ambient = 1 }: Pick<Level, 'ambient'>): boolean {
  return ambient < 1;
}

export function visibleBackdrops({ backdrops = [] }: Pick<Level, 'backdrops'>): Backdrop[] {
  return backdrops.filter(({ hidden }) => !hidden);
}

/** Whether plain open space is left undrawn, so that what lies behind the level shows. */
export function hasClearAir(level: Pick<Level, 'view' | 'background' | 'backdrops'>): boolean {
  return (
    level.view === 'side' && (level.background !== undefined || visibleBackdrops(level).some(({ inFront }) => !inFront))
  );
}

const NO_LABELS: readonly Label[] = [];

export function visibleLabels(level: Pick<Level, 'labels' | 'layers'>): readonly Label[] {
  return shownAmong(level, level.labels ?? NO_LABELS);
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n|[\n\r]/).map((line) => line.replaceAll(/\s/g, ' '));
}

/** The width of one line, in sizes of the font. */
export type Measure = (line: string) => number;

export function roughWidth(line: string): number {
  return line.length * TYPICAL_LETTER;
}

/** In cells, before it is turned. */
export function labelSize(
  { text, size = DEFAULT_LABEL_SIZE }: Pick<Label, 'text' | 'size'>,
  measure: Measure = roughWidth,
): { width: number; height: number } {
  const lines = linesOf(text);
  return { width: size * Math.max(TYPICAL_LETTER, ...lines.map(measure)), height: size * LINE_HEIGHT * lines.length };
}
