import { overlapOf, uniteBounds, type Bounds } from '../../base/bounds.ts';
import { extentOf } from './art-sheet.ts';
import { framesOf, hasFrames, type Frame } from './frames.ts';
import { layersOf, type Scene } from './scene.ts';
import { eachTileOver, type StackedTile } from './stacks.ts';

/** Animated tiles that change at the same moments. */
export interface Motion {
  /** Those of one of them. */
  frames: Frame[];
  /** Round them all, in cells. */
  bounds: Bounds;
}

/** What is animated in an area of whole cells. */
export function motionsIn(scene: Scene, area: Bounds): Motion[] {
  const motions = new Map<string, Motion>();
  const animations = new Map<StackedTile, { frames: Frame[]; timing: string } | undefined>();
  const animationOf = (tile: StackedTile): ReturnType<typeof animations.get> => {
    const frames = framesOf(tile) ?? [];
    return frames.length > 1 ? { frames, timing: frames.map(({ duration }) => duration).join() } : undefined;
  };
  for (const layer of layersOf(scene, 'stacks')) {
    if (layer.hidden || !layer.sheets().some(hasFrames)) continue;
    eachTileOver(scene, layer, area, (tile, column, row) => {
      const animation = animations.getOrInsertComputed(tile, animationOf);
      if (!animation) return;
      const [minX, minY] = [column + tile.x + layer.offset[0], row + tile.y + layer.offset[1]];
      const [width, height] = extentOf(tile);
      const bounds = overlapOf(area, { minX, minY, maxX: minX + width, maxY: minY + height });
      if (!(bounds.minX < bounds.maxX && bounds.minY < bounds.maxY)) return;
      const motion = motions.getOrInsert(animation.timing, { frames: animation.frames, bounds });
      motion.bounds = uniteBounds(motion.bounds, bounds);
    });
  }
  return [...motions.values()];
}
