import type { Scene } from '../../scene/layers/scene.ts';
import { layersOf } from '../../scene/layers/scene.ts';
import { backdropPicture, backdropsOf, lightsOf, propsOf, spritePicture } from '../exporter/dressing.ts';
import { rounded, type ExportFile } from '../exporter/file.ts';
import { lineList, type LongList } from '../exporter/json-text.ts';

function listOf(items: object[]): LongList | undefined {
  if (items.length === 0) return undefined;
  return lineList(
    () => items,
    (_, value) => (typeof value === 'number' ? rounded(value) : value),
  );
}

/** A key is absent where the level has no use for it. */
export function dressingJson(scene: Scene): object {
  const props = layersOf(scene, 'sprites').flatMap((layer) =>
    propsOf(scene, layer).map(({ art, ...prop }) => {
      const image = spritePicture(art, scene.tileSize).file.name;
      return { sprite: art.name, image, ...prop, inFront: layer.inFront };
    }),
  );
  const backdrops = backdropsOf(scene).map((backdrop) => {
    return { ...backdrop, pictureId: undefined, image: backdropPicture(backdrop).file.name };
  });
  return {
    props: listOf(props),
    ambientLight: scene.lighting?.ambient,
    lights: listOf(lightsOf(scene)),
    background: scene.background,
    backdrops: listOf(backdrops),
    labels: listOf((scene.labels ?? []).map(({ lines, ...label }) => ({ ...label, text: lines.join('\n') }))),
  };
}

export function dressingPictures(scene: Scene): ExportFile[] {
  const sprites = propsOf(scene).map(({ art }) => spritePicture(art, scene.tileSize));
  return [...sprites, ...backdropsOf(scene).map(backdropPicture)].map(({ file }) => file);
}
