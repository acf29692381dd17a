import { propFrame, propTraits, type SpriteOwner } from '../../project/props.ts';
import type { Prop } from '../../project/schema/dressing.ts';
import type { Level, PictureLook, Style } from '../../project/schema/project.ts';
import type { SpriteLayer } from '../layers/scene.ts';
import type { PlacedSprite, SpriteArt } from '../layers/sprites.ts';
import type { Dressing } from './dressing.ts';
import type { ArtOf } from './sprite-art.ts';

/** Only a level that `isDressed` has one. */
export interface PropSource {
  dressing(style: Style): Dressing;
  artOf: ArtOf;
}

export function styleOf(look: PictureLook): Style {
  return look === 'tiles' ? 'tiles' : 'smooth';
}

export function placedSprite(project: SpriteOwner, view: Level['view'], prop: Prop, art: SpriteArt): PlacedSprite {
  const { id, flipX = false, flipY = false, tint, opacity = 1 } = prop;
  const { blocks, light } = propTraits(project, prop);
  return { id, art, ...propFrame(project, view, prop), flipX, flipY, tint, opacity, blocks, light };
}

/** The props behind the player, and those in front. */
export function propLayers({ level, props }: { level: Level; props?: PropSource }, look: PictureLook): SpriteLayer[] {
  if (!props) return [];
  return [false, true].map((inFront) => ({
    kind: 'sprites',
    name: inFront ? 'Front props' : 'Props',
    inFront,
    spritesIn(area) {
      const dressing = props.dressing(styleOf(look));
      const { project } = dressing;
      return dressing
        .propsIn(area)
        .filter((prop) => propTraits(project, prop).inFront === inFront)
        .map((prop) => placedSprite(project, level.view, prop, props.artOf(prop.sprite, look, level)));
    },
  }));
}
