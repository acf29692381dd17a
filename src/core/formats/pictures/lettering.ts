// The font and its reader are large: import this module only once there is text to draw.
/// <reference types="vite/client" />
import { create, registerFormat, type Font, type Glyph } from 'fontkit/core';
import { WOFF2Font } from 'fontkit/formats/WOFF2Font';
import fontUrl from 'inter-ui/web/Inter-SemiBold.woff2?inline';
import { lerp } from '../../base/math.ts';
import { textElement } from '../../base/xml.ts';

registerFormat(WOFF2Font);
const font = create(Uint8Array.fromBase64(fontUrl.slice(fontUrl.indexOf(',') + 1))) as Font;

/** For a file that keeps text as text. `url` is a data URL of the whole font. */
export const FONT = { family: 'Inter', weight: 600, url: fontUrl, capitalsAnEm: font.capHeight / font.unitsPerEm };

/** Straight steps along each curve, which keeps within a pixel of it on letters hundreds of pixels high. */
const CURVE_STEPS = 6;

/** Closed rings x0, y0, x1, y1… in the font's units, where y runs up. A TrueType font has no cubic curves. */
function ringsOf({ path }: Glyph): number[][] {
  const rings: number[][] = [];
  for (const { command, args } of path.commands) {
    if (command === 'moveTo') rings.push([]);
    const ring = rings.at(-1)!;
    if (command !== 'quadraticCurveTo') {
      ring.push(...args);
      continue;
    }
    const from = ring.slice(-2);
    for (let step = 1; step <= CURVE_STEPS; step++) {
      const share = step / CURVE_STEPS;
      const along = (axis: number): number =>
        lerp(lerp(from[axis]!, args[axis]!, share), lerp(args[axis]!, args[axis + 2]!, share), share);
      ring.push(along(0), along(1));
    }
  }
  return rings;
}

function oneLine(text: string): string {
  return text.replaceAll(/\s/g, ' ').replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '');
}

/** Carries the font in an SVG file. */
export function fontFaceElement(): string {
  return textElement(
    'style',
    {},
    `@font-face{font-family:${FONT.family};font-weight:${FONT.weight};src:url(${FONT.url})}`,
  );
}

/** In sizes of the font. */
export function lineWidth(text: string): number {
  return font.layout(oneLine(text)).advanceWidth / font.unitsPerEm;
}

/** Whether the font has every letter of `text`. */
export function canLetter(text: string): boolean {
  return Array.from(oneLine(text)).every((letter) => font.hasGlyphForCodePoint(letter.codePointAt(0)!));
}

/**
 * The outlines of one line of text, as closed rings x0, y0, x1, y1… to fill by the nonzero rule. Its capitals are
 * `height` high and centred on x, y. A letter that the font lacks is drawn as a box.
 */
export function lettering(text: string, x: number, y: number, height: number): number[][] {
  const { glyphs, positions, advanceWidth } = font.layout(oneLine(text));
  const unit = height / font.capHeight;
  let pen = -advanceWidth / 2;
  return glyphs.flatMap((glyph, index) => {
    const { xAdvance, xOffset, yOffset } = positions[index]!;
    const [left, baseline] = [x + (pen + xOffset) * unit, y + height / 2 - yOffset * unit];
    pen += xAdvance;
    return ringsOf(glyph).map((ring) =>
      ring.map((value, at) => (at % 2 === 0 ? left + value * unit : baseline - value * unit)),
    );
  });
}
