import type { Bounds } from '../../base/bounds.ts';
import { hasClearAir, visibleBackdrops } from '../../project/scenery.ts';
import type { Level } from '../../project/schema/project.ts';
import type { SceneBackdrop } from '../layers/scenery.ts';
import type { PictureOf } from '../looks/materials/scheme.ts';

/** Behind a side view's air, where the level has no background of its own. */
const DEFAULT_BACKGROUND = '#14121a';

export function backgroundOf(level: Level): string | undefined {
  return level.background ?? (hasClearAir(level) ? DEFAULT_BACKGROUND : undefined);
}

export function sceneBackdrops(level: Pick<Level, 'backdrops'>, pictureOf?: PictureOf): SceneBackdrop[] {
  return visibleBackdrops(level).map((backdrop) => {
    const { id, name = 'Backdrop', x, y, width, height, opacity = 1, inFront = false, picture: pictureId } = backdrop;
    const { parallaxX = 1, parallaxY = 1, repeatX = false, repeatY = false } = backdrop;
    const motion = { parallaxX, parallaxY, repeatX, repeatY };
    const picture: SceneBackdrop['picture'] = () => pictureOf?.(pictureId);
    return { id, name, x, y, width, height, opacity, inFront, ...motion, pictureId, picture };
  });
}

/** Where one copy of a backdrop lies while the camera is some cells away from the level's centre. */
export function backdropBox(backdrop: SceneBackdrop, [awayX, awayY]: readonly [number, number] = [0, 0]): Bounds {
  const minX = backdrop.x - backdrop.width / 2 + (1 - backdrop.parallaxX) * awayX;
  const minY = backdrop.y - backdrop.height / 2 + (1 - backdrop.parallaxY) * awayY;
  return { minX, minY, maxX: minX + backdrop.width, maxY: minY + backdrop.height };
}

/** Pixel art, which has about the level's pixels a cell or fewer, is enlarged without blending. */
export function isCrisp(
  { width }: SceneBackdrop,
  pictureWidth: number,
  { tileSize }: Pick<Level, 'tileSize'>,
): boolean {
  const ratio = (width * tileSize) / pictureWidth;
  return ratio > 0.99 && Math.abs(ratio - Math.round(ratio)) < 0.01;
}
