import type { Bounds } from '../../base/bounds.ts';
import type { Raster } from '../../base/raster.ts';
import type { Backdrop } from '../../project/schema/backdrop.ts';
import type { Label } from '../../project/schema/label.ts';

/** What lies behind and over a scene's layers. A key is absent where the level does not use it. */
export interface Scenery {
  /** The colour behind everything. */
  background?: string;
  /** From the back to the front. */
  backdrops?: readonly SceneBackdrop[];
  lighting?: SceneLighting;
  /** Over everything, and never darkened. */
  labels?: readonly SceneLabel[];
}

type Filled<Stored, Key extends keyof Stored> = Required<Pick<Stored, Key>>;

/** It lies (1 - parallax) times the camera's offset from the level's centre away from x, y, which is its centre. */
export interface SceneBackdrop
  extends
    Filled<Backdrop, 'id' | 'name' | 'x' | 'y' | 'width' | 'height' | 'opacity' | 'inFront'>,
    Filled<Backdrop, 'parallaxX' | 'parallaxY' | 'repeatX' | 'repeatY'> {
  /** Backdrops that share a picture have the same. */
  pictureId: string;
  /** Undefined if it is missing or damaged. Do not write to it. */
  picture(): Raster | undefined;
}

export interface SceneLighting {
  /** The colour by which all that no light reaches is multiplied. */
  ambient: string;
  /** Those whose reach touches an area. */
  lightsIn(area: Bounds): Light[];
}

export interface Light {
  /** That of its marker or prop. A glow's comes from its place. */
  id: string;
  source: 'marker' | 'prop' | 'glow';
  x: number;
  y: number;
  radius: number;
  color: string;
  /** What it adds at its centre, as a multiple of its colour. */
  strength: number;
}

export interface SceneLabel extends Filled<Label, 'id' | 'x' | 'y' | 'size' | 'color' | 'rotation' | 'align'> {
  lines: string[];
  /** The colour of the border that shows it on any ground. */
  halo: string;
}
