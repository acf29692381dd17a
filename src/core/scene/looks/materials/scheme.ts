import type { Bounds } from '../../../base/bounds.ts';
import { channelsOf, mixColors } from '../../../base/color.ts';
import { lerp } from '../../../base/math.ts';
import type { Raster } from '../../../base/raster.ts';
import { BUILT_IN_MATERIALS, isLaidOver, isSolid } from '../../../project/materials.ts';
import { BEHAVIOURS, type Behaviour, type Material } from '../../../project/schema/material.ts';
import type { Level, Look } from '../../../project/schema/project.ts';
import type { Mask } from '../../../terrain/masks/mask.ts';
import type { MaterialMap } from '../../../terrain/materials/material-map.ts';
import { OPEN, ROCK } from '../../../terrain/painting/coat.ts';
import { HAZE, stoneColors, type StoneColors } from '../../tiling/palettes.ts';
import { PAPER, type Color, type FarColors } from '../sampling/shader.ts';
import type { Art, Tones } from '../sampling/spot.ts';
import { chasm } from './chasm.ts';
import { backWall, flagstones, moss, patch } from './grounds.ts';
import { lava, water } from './liquids.ts';
import { meanColor, missing, MISSING_COLOR, pictured } from './pictured.ts';
import { boulders, earth, ice, ledges, masonry } from './solids.ts';
import { spikes } from './spikes.ts';
import { ladder, planks, platform, stairs } from './structures.ts';

const ART = {
  earth,
  masonry,
  ice,
  boulders,
  flagstones,
  moss,
  planks,
  stairs,
  patch,
  water,
  lava,
  spikes,
  chasm,
  platform,
  ladder,
  missing,
};

export type ArtName = keyof typeof ART;

/** A project's own material borrows the art of its behaviour, in its own colour. */
const ART_OF_BEHAVIOUR: Record<Behaviour, ArtName> = {
  solid: 'boulders',
  ground: 'patch',
  liquid: 'water',
  hazard: 'lava',
  pit: 'chasm',
  platform: 'platform',
  ladder: 'ladder',
};

const SUNLIGHT = '#fffaea';

/** The picture that a material names, if it can be read. */
export type PictureOf = (id: string) => Raster | undefined;

export interface SchemeOptions extends Pick<Level, 'tileset' | 'view' | 'tileSize'> {
  look: Look;
  pictureOf?: PictureOf;
}

/** The materials near an area, each with where it lies. A later one casts its shore or its shadow on those before. */
export function inDrawingOrder(materials: MaterialMap, area: Bounds): [material: number, mask: Mask][] {
  const rank = (index: number): number => {
    const material = materials.list[index]!;
    return BEHAVIOURS.indexOf(material.behaviour) + (isLaidOver(material) ? BEHAVIOURS.length : 0);
  };
  return materials.drawnIn(area).sort(([a], [b]) => rank(a) - rank(b));
}

function mixed(from: Color, to: Color, share: number): Color {
  return from.map((part, at) => lerp(part, to[at]!, share));
}

/** The palette's colours, with the project's own floor and rock where it has recoloured them. */
function caveColors([floor, rock]: readonly Material[], tileset: string): StoneColors {
  const colors = { ...stoneColors(tileset) };
  if (floor!.color !== BUILT_IN_MATERIALS[OPEN]!.color) {
    colors.litFloor = floor!.color;
    colors.shadedFloor = mixColors(floor!.color, colors.deepRock, 0.75);
  }
  if (rock!.color !== BUILT_IN_MATERIALS[ROCK]!.color) colors.litRock = rock!.color;
  return colors;
}

/** From the side the rock is near and lit, and the open space is a far, dim wall. */
function fromTheSide({ deepRock, litRock, shadedFloor, litFloor }: StoneColors): StoneColors {
  return {
    deepRock: mixColors(deepRock, shadedFloor, 0.16),
    litRock: mixColors(litRock, litFloor, 0.5),
    shadedFloor: mixColors(deepRock, HAZE, 0.18),
    litFloor: mixColors(shadedFloor, HAZE, 0.78),
  };
}

/** The art and colours of each material of a level, in one look and view. Materials are places in the level's list. */
export class Scheme {
  readonly look: Look;
  readonly isSide: boolean;
  readonly tileSize: number;
  /** The plain cave's colours in Stone. */
  readonly stone: StoneColors;
  private readonly materials: MaterialMap;
  private readonly pictureOf: PictureOf | undefined;

  constructor(materials: MaterialMap, { look, view, tileset, tileSize, pictureOf }: SchemeOptions) {
    const colors = caveColors(materials.list, tileset);
    this.look = look;
    this.isSide = view === 'side';
    this.tileSize = tileSize;
    this.stone = this.isSide ? fromTheSide(colors) : colors;
    this.materials = materials;
    this.pictureOf = pictureOf;
  }

  picture(material: number): Raster | undefined {
    const { picture } = this.materials.list[material]!;
    return picture === undefined ? undefined : this.pictureOf?.(picture);
  }

  /** What draws a material that has no picture to show. Plain floor and rock are the look's own to draw. */
  artName(material: number): ArtName | undefined {
    const { name, behaviour, picture } = this.materials.list[material]!;
    if (this.materials.isMissing(material) || (picture !== undefined && !this.picture(material))) return 'missing';
    if (material <= ROCK) return undefined;
    return BUILT_IN_MATERIALS[material]?.behaviour === behaviour ? (name as ArtName) : ART_OF_BEHAVIOUR[behaviour];
  }

  /** Nothing, where the look's own drawing is all there is. */
  art(material: number): Art | undefined {
    const [picture, name] = [this.picture(material), this.artName(material)];
    if (picture) return pictured(picture, this.tileSize);
    if (name) return ART[name];
    return this.isSide ? [backWall, ledges][material] : undefined;
  }

  tones(material: number): Tones {
    const { color, behaviour } = this.materials.list[material]!;
    const { deepRock, litRock, shadedFloor, litFloor } = this.stone;
    const tones = (dark: string, plain: string, bright: string): Tones => ({
      dark: channelsOf(dark),
      plain: channelsOf(plain),
      bright: channelsOf(bright),
      hot: channelsOf(plain).map((part) => Math.min(255, part * 2 + 24)),
      ember: channelsOf(plain).map((part) => (0.8 * part * part) / 255),
    });
    if (material === ROCK) return tones(deepRock, litRock, mixColors(litRock, SUNLIGHT, 0.7));
    if (behaviour === 'pit') return tones('#000000', color, mixColors(litFloor, litRock, 0.7));
    if (material === OPEN && this.look === 'ink') return tones(deepRock, '#707070', SUNLIGHT);
    if (behaviour !== 'ground' || !this.isSide || this.look === 'ink') {
      return tones(mixColors(deepRock, color, 0.1), color, mixColors(color, SUNLIGHT, 0.8));
    }
    const dim = material === OPEN ? litFloor : mixColors(mixColors(color, deepRock, 0.58), litFloor, 0.22);
    return tones(shadedFloor, dim, mixColors(dim, SUNLIGHT, 0.25));
  }

  /** The plain cave's far colours, with a material in place of the floor or the rock. */
  farColors(material: number, look: FarColors): FarColors {
    const plain = this.recoloured(ROCK, this.recoloured(OPEN, look));
    return material <= ROCK ? plain : this.recoloured(material, plain);
  }

  private recoloured(material: number, colors: FarColors): FarColors {
    const art = this.art(material);
    if (!art || art === ledges) return colors;
    const picture = this.picture(material);
    const { dark, plain } = this.tones(material);
    const flat = picture ? meanColor(picture) : art === missing ? MISSING_COLOR : undefined;
    const isInk = this.look === 'ink';
    const color = flat ?? (isInk ? mixed([PAPER, PAPER, PAPER], plain, art.wash) : mixed(plain, dark, 0.1));
    if (!isSolid(this.materials.list[material]!)) {
      return { ...colors, floor: color, shadow: mixed(color, dark, isInk || art.glows ? 0.1 : 0.45) };
    }
    if (isInk) return { ...colors, rim: mixed(flat ?? plain, colors.rim, 0.5), rock: color };
    return { ...colors, rim: color, rock: flat ?? mixed(color, dark, 0.72) };
  }
}
