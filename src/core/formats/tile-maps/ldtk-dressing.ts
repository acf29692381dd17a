// LDtk has entities and one background picture, so props, lights and labels are entities, and backdrops that picture.
import { layersOf, type Scene, type SceneMarker } from '../../scene/layers/scene.ts';
import { labelMarker, lightMarker, propMarker } from '../exporter/dressing-markers.ts';
import {
  backdropsOf,
  drawnBackdrops,
  lightsOf,
  propsOf,
  spritePicture,
  type NamedPicture,
} from '../exporter/dressing.ts';
import type { Note } from '../exporter/file.ts';
import type { ExportedScene } from '../exporter/format.ts';
import { identifiers } from '../exporter/names.ts';
import { TILESET_DEFAULTS } from './ldtk-defaults.ts';
import type { NextUid } from './ldtk-fields.ts';

interface Sprite extends NamedPicture {
  /** That of its entity and of its tileset. */
  identifier: string;
  uid: number;
}

function tileRect({ uid, width, height }: Sprite): object {
  return { tilesetUid: uid, x: 0, y: 0, w: width, h: height };
}

function noteLosses(scene: Scene, note: Note): void {
  const { name, lighting, labels = [] } = scene;
  if (propsOf(scene).some((prop) => prop.rotation || prop.flipX || prop.flipY || prop.tint || prop.opacity < 1))
    note(`LDtk draws an entity upright and plain, so the turns, flips and tints of the props in “${name}” are fields.`);
  if (lighting) note(`LDtk draws no light, so the lights and the ambient light of “${name}” are entities with fields.`);
  if (labels.length > 0) note(`LDtk draws no text, so the labels of “${name}” are entities with fields.`);
  for (const backdrop of backdropsOf(scene)) {
    if (backdrop.inFront) note(`LDtk has no pictures in front, so “${backdrop.name}” of “${name}” is left out.`);
    else if (backdrop.parallaxX !== 1 || backdrop.parallaxY !== 1)
      note(`LDtk's background does not move, so the backdrops of “${name}” lose their parallax.`);
  }
}

export function backgroundOf(scene: ExportedScene): NamedPicture | undefined {
  const behind = backdropsOf(scene).filter(({ inFront }) => !inFront);
  return behind.length > 0 ? drawnBackdrops(scene, `${scene.stem}.backdrop.png`, behind, scene) : undefined;
}

export function backgroundJson(scene: ExportedScene): object {
  const picture = backgroundOf(scene);
  return {
    ...(scene.background && { bgColor: scene.background, __bgColor: scene.background }),
    ...(picture && {
      bgRelPath: picture.file.name,
      bgPos: 'Unscaled',
      __bgPos: { topLeftPx: [0, 0], scale: [1, 1], cropRect: [0, 0, picture.width, picture.height] },
    }),
  };
}

/** The entities that are no markers, for all the scenes of a project. */
export class DressingEntities {
  readonly #sprites: Map<string, Sprite>;
  readonly #layers = new Map<Scene, Map<string, SceneMarker[]>>();

  constructor(scenes: readonly Scene[], nextUid: NextUid, note: Note) {
    const pictures = [
      ...new Map(
        scenes.flatMap((scene) => propsOf(scene).map(({ art }) => [spritePicture(art, scene.tileSize), art.name])),
      ),
    ];
    const taken = [...new Set(scenes.flatMap(({ markers }) => markers.map(({ type }) => type)))];
    const [lightType, ambientType, labelType, ...propTypes] = identifiers([
      ...taken,
      'point_light',
      'ambient_light',
      'label',
      ...pictures.map(([, name]) => `prop_${name}`),
    ]).slice(taken.length) as [string, string, string, ...string[]];
    const sprites = new Map(
      pictures.map(([picture], at) => [picture, { ...picture, identifier: propTypes[at]!, uid: nextUid() }]),
    );
    this.#sprites = new Map(sprites.values().map((sprite) => [sprite.identifier, sprite]));
    for (const scene of scenes) {
      noteLosses(scene, note);
      const { tileSize, lighting, labels = [] } = scene;
      const props = layersOf(scene, 'sprites').map((layer): [string, SceneMarker[]] => [
        layer.name,
        propsOf(scene, layer).map((prop) => ({
          ...propMarker(prop),
          type: sprites.get(spritePicture(prop.art, tileSize))!.identifier,
        })),
      ]);
      // A light has the id of the marker or prop that gives it, and no two entities may share one.
      const lights = lightsOf(scene).map((light) => ({
        ...lightMarker(light),
        id: `${light.id}:light`,
        type: lightType,
      }));
      if (lighting) {
        const { ambient: color } = lighting;
        const corner = { x: 0.5, y: 0.5, width: 0, height: 0 };
        const fields = [{ name: 'color', type: 'text', value: color } as const];
        lights.unshift({ id: `${scene.id}:ambient`, type: ambientType, name: '', color, ...corner, fields });
      }
      const texts = labels.map((label) => ({ ...labelMarker(label), type: labelType }));
      this.#layers.set(scene, new Map([...props, ['Lights', lights], ['Labels', texts]]));
    }
  }

  get pictures(): NamedPicture[] {
    return [...this.#sprites.values()];
  }

  /** Of one layer, by its name, or of all. */
  of(scene: Scene, layer?: string): SceneMarker[] {
    const layers = this.#layers.get(scene)!;
    return layer === undefined ? [...layers.values()].flat() : (layers.get(layer) ?? []);
  }

  tilesetsJson(): object[] {
    return Array.from(this.#sprites.values(), ({ identifier, uid, file, width, height }) => ({
      identifier,
      uid,
      relPath: file.name,
      tileGridSize: Math.max(width, height),
      __cWid: 1,
      __cHei: 1,
      pxWid: width,
      pxHei: height,
      ...TILESET_DEFAULTS,
      spacing: 0,
      padding: 0,
    }));
  }

  /** What makes the definition of an entity draw a prop. */
  definitionJson(identifier: string): object | undefined {
    const sprite = this.#sprites.get(identifier);
    if (!sprite) return undefined;
    const look = { renderMode: 'Tile', tileRenderMode: 'Stretch', fillOpacity: 0, lineOpacity: 0, showName: false };
    return { width: sprite.width, height: sprite.height, ...look, tilesetId: sprite.uid, tileRect: tileRect(sprite) };
  }

  instanceJson(identifier: string): object | undefined {
    const sprite = this.#sprites.get(identifier);
    return sprite && { __tile: tileRect(sprite) };
  }
}
