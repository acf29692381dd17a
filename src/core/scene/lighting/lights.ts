import { boundsOverlap, growBounds, overlapOf, type Bounds } from '../../base/bounds.ts';
import { channelsOf, hexOf, mixColors } from '../../base/color.ts';
import { hypot } from '../../base/math.ts';
import { PlaceIndex } from '../../base/place-index.ts';
import { shownAmong } from '../../project/layers.ts';
import { touchBox } from '../../project/marker-boxes.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import { fieldValuesOf, markerTypeNamed } from '../../project/marker-types.ts';
import { propTraits } from '../../project/props.ts';
import { DEFAULT_AMBIENT_COLOR } from '../../project/scenery.ts';
import type { Prop } from '../../project/schema/dressing.ts';
import { LIMITS } from '../../project/schema/limits.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level, Project, Style } from '../../project/schema/project.ts';
import { COLOR_PATTERN } from '../../project/schema/settings.ts';
import type { Standing } from '../../project/schema/standing.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import type { Dressing } from '../dressing/dressing.ts';
import type { PropSource } from '../dressing/prop-layers.ts';
import type { Light, SceneLighting } from '../layers/scenery.ts';

const DEFAULT_RADIUS = 6;
const STRENGTH = { marker: 1.9, prop: 1.5, glow: 0.8 };
/** Lava has one light for each square of this many cells a side. */
const GLOW_BLOCK = 3;
const GLOW_RADIUS = 6;

type Declarations = Pick<Project, 'markerTypes'>;
const BUILT_IN_ONLY: Declarations = { markerTypes: [] };

export interface LightSource {
  level: Level;
  cave: () => Cave;
  props?: PropSource;
  /** Without them, only the built-in marker types are known. */
  declarations?: Declarations;
}

export function reachOf({ x, y, radius }: Light): Bounds {
  return growBounds({ minX: x, minY: y, maxX: x, maxY: y }, radius);
}

/** The share of a light's strength that is left at a share of its radius. */
export function falloff(share: number): number {
  const left = Math.max(0, 1 - share * share);
  return (left * Math.sqrt(left)) / (1 + 2.5 * share * share);
}

/** What multiplies all that no light reaches. The tint fades as the level brightens, so there is no jump at 1. */
export function ambientOf({ ambient = 1, ambientColor = DEFAULT_AMBIENT_COLOR }: Level): string {
  return hexOf(
    channelsOf(mixColors(ambientColor, '#ffffff', ambient * ambient * ambient)).map((part) => part * ambient),
  );
}

/** Only a field that is declared a colour counts: a game's own `color` may mean anything. */
function markerLight(declarations: Declarations, marker: Marker): Light {
  const type = markerTypeNamed(declarations, marker.type);
  const { radius, color } = fieldValuesOf(declarations, marker);
  const isColor = type.fields.some((field) => field.name === 'color' && field.type === 'color');
  return {
    id: marker.id,
    source: 'marker',
    x: marker.x,
    y: marker.y,
    radius: typeof radius === 'number' ? Math.min(radius, LIMITS.lightRadius) : DEFAULT_RADIUS,
    color: isColor && typeof color === 'string' && COLOR_PATTERN.test(color) ? color : type.color,
    strength: STRENGTH.marker,
  };
}

function propLight({ project }: Dressing, prop: Prop): Light[] {
  const { light } = propTraits(project, prop);
  if (!light) return [];
  const { id, x, y } = prop;
  return [{ id, source: 'prop', x, y, radius: light.radius, color: light.color, strength: STRENGTH.prop }];
}

/** Each lies on the cell of lava that is nearest the middle of its block's. */
function glowsIn(cave: Cave, area: Bounds): Light[] {
  const { materials, width } = cave;
  const near = overlapOf(growBounds(area, GLOW_RADIUS + 2 * GLOW_BLOCK), wholeLevel(cave));
  if (near.minX >= near.maxX || near.minY >= near.maxY) return [];
  const lava = materials.presentIn(near).find((paint) => materials.list[paint]!.name === 'lava');
  if (lava === undefined) return [];
  const cells = materials.cellsIn(near);
  const color = mixColors(materials.list[lava]!.color, '#ffd9a0', 0.5);
  const { minX, minY, maxX, maxY } = overlapOf(growBounds(area, GLOW_RADIUS), near);
  const lights: Light[] = [];
  for (let top = Math.floor(minY / GLOW_BLOCK) * GLOW_BLOCK; top < maxY; top += GLOW_BLOCK) {
    for (let left = Math.floor(minX / GLOW_BLOCK) * GLOW_BLOCK; left < maxX; left += GLOW_BLOCK) {
      const hot: { x: number; y: number }[] = [];
      for (let y = top; y < Math.min(top + GLOW_BLOCK, cave.height); y++)
        for (let x = left; x < Math.min(left + GLOW_BLOCK, width); x++)
          if (cells[y * width + x] === lava) hot.push({ x: x + 0.5, y: y + 0.5 });
      if (hot.length === 0) continue;
      const mean = (axis: 'x' | 'y'): number => hot.reduce((sum, cell) => sum + cell[axis], 0) / hot.length;
      const [middleX, middleY] = [mean('x'), mean('y')];
      const away = ({ x, y }: (typeof hot)[number]): number => hypot(x - middleX, y - middleY);
      const place = hot.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
      const strength = (STRENGTH.glow * Math.sqrt(hot.length)) / GLOW_BLOCK;
      lights.push({ id: `glow-${left}-${top}`, source: 'glow', ...place, radius: GLOW_RADIUS, color, strength });
    }
  }
  return lights;
}

interface Fixtures extends Pick<Level, 'layers'> {
  declarations: Declarations['markerTypes'];
  lights: PlaceIndex<Light>;
  doors: PlaceIndex<Marker>;
}

const fixtures = new WeakMap<readonly Marker[], Fixtures>();

/** The markers that give light and those that stop it, by place. */
export function fixturesOf({ level, declarations = BUILT_IN_ONLY }: LightSource): Pick<Fixtures, 'lights' | 'doors'> {
  const known = fixtures.get(level.markers);
  const hiding = (layers: Level['layers']): string => layers.map(({ id, hidden }) => (hidden ? id : '')).join();
  if (known?.declarations === declarations.markerTypes && hiding(known.layers) === hiding(level.layers)) return known;
  const shown = shownAmong<Marker & Standing>(level, level.markers);
  const lights = shown.filter((marker) => hasTrait(marker, 'light')).map((marker) => markerLight(declarations, marker));
  const made = {
    layers: level.layers,
    declarations: declarations.markerTypes,
    lights: new PlaceIndex(
      lights.filter(({ radius }) => radius > 0),
      reachOf,
    ),
    doors: new PlaceIndex(
      shown.filter((marker) => hasTrait(marker, 'barrier')),
      touchBox,
    ),
  };
  fixtures.set(level.markers, made);
  return made;
}

/** The `style` decides where scattered props lie. */
export function sceneLighting(source: LightSource, style: Style): SceneLighting {
  return {
    ambient: ambientOf(source.level),
    lightsIn(area) {
      const dressing = source.props?.dressing(style);
      const props = dressing?.propsIn(growBounds(area, LIMITS.propLight)).flatMap((prop) => propLight(dressing, prop));
      const derived = [...(props ?? []), ...glowsIn(source.cave(), area)];
      return [
        ...fixturesOf(source).lights.search(area),
        ...derived.filter((light) => boundsOverlap(reachOf(light), area)),
      ];
    },
  };
}
