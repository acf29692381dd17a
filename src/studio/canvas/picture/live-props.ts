import type { Bounds } from '../../../core/base/bounds.ts';
import { sameValue } from '../../../core/base/same-value.ts';
import { propFrame, turnedBounds } from '../../../core/project/props.ts';
import type { Level, Style } from '../../../core/project/schema/project.ts';
import { Dressing } from '../../../core/scene/dressing/dressing.ts';
import type { PropSource } from '../../../core/scene/dressing/prop-layers.ts';
import { spriteArtOf } from '../../../core/scene/dressing/sprite-art.ts';
import { OWN_ART } from '../../../core/scene/tiling/tileset-for.ts';
import type { Cave } from '../../../core/terrain/cave/cave.ts';
import { wholeLevel } from '../../../core/terrain/grid/chunks.ts';
import type { PictureStyle } from './picture-style.ts';

/** The props of the picture worker's level, kept up to date. It brings the art with it, so it is loaded when needed. */
export class LiveProps {
  source!: PropSource;
  #dressing!: Dressing;
  #madeFor: { cave: Cave; choices: unknown[] } | undefined;

  /** Takes the level after an edit, and the areas in which its cave changed. Gives those in which its props did. */
  follow(level: Level, cave: Cave, style: PictureStyle, changedGround: readonly Bounds[]): Bounds[] {
    const ground: Style = style.view === 'tiles' ? 'tiles' : 'smooth';
    const { sprites, scatters } = style;
    const choices = [ground, level.view, sprites, scatters];
    this.source = { dressing: () => this.#dressing, artOf: spriteArtOf(style, OWN_ART) };
    if (this.#madeFor?.cave === cave && sameValue(this.#madeFor.choices, choices)) {
      return this.#dressing
        .follow(level, changedGround)
        .map((prop) => turnedBounds(propFrame(style, level.view, prop)));
    }
    this.#madeFor = { cave, choices };
    this.#dressing = new Dressing(level, cave, { sprites, scatters }, ground);
    return [wholeLevel(level)];
  }
}
