import { boundsOverlap, growBounds, type Bounds } from '../../base/bounds.ts';
import { changedItems } from '../../base/list-diff.ts';
import { shownAmong } from '../../project/layers.ts';
import { touchBox } from '../../project/marker-boxes.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import type { Marker } from '../../project/schema/marker.ts';
import type { Level, Style } from '../../project/schema/project.ts';
import type { Standing } from '../../project/schema/standing.ts';
import type { Light } from '../layers/scenery.ts';
import { reachOf, sceneLighting, type LightSource } from './lights.ts';
import { JAMB_REACH } from './obstacles.ts';

/** Remembers the lights that pictures were drawn with, to tell how far an edit changes the light. */
export class Relighting {
  readonly #drawn = new Map<string, Light>();

  remember(lights: readonly Light[]): void {
    for (const light of lights) this.#drawn.set(light.id, light);
  }

  /** Takes the areas in which rock, materials or props changed, and gives those in which the light may have. */
  after(before: Level, source: LightSource, style: Style, changed: readonly Bounds[]): Bounds[] {
    const { level } = source;
    if (changed.some(({ minX, minY, maxX, maxY }) => (maxX - minX) * (maxY - minY) >= level.width * level.height)) {
      this.#drawn.clear();
      return [{ minX: 0, minY: 0, maxX: level.width, maxY: level.height }];
    }
    const shown = (each: Level): readonly Marker[] => shownAmong<Marker & Standing>(each, each.markers);
    const fixtures = changedItems(shown(before), shown(level))
      .filter((marker) => hasTrait(marker, 'light') || hasTrait(marker, 'barrier'))
      .map((marker) => ({ marker, box: growBounds(touchBox(marker), 1 + JAMB_REACH) }));
    const shadowing = [
      ...changed,
      ...fixtures.filter(({ marker }) => hasTrait(marker, 'barrier')).map(({ box }) => box),
    ];
    const lighting = sceneLighting(source, style);
    const movedIds = new Set(fixtures.map(({ marker }) => marker.id));

    const gone = [...this.#drawn.values()].filter(
      (light) => movedIds.has(light.id) || shadowing.some((area) => boundsOverlap(area, reachOf(light))),
    );
    for (const { id } of gone) this.#drawn.delete(id);
    const present = [
      ...changed.flatMap((area) => lighting.lightsIn(area)),
      ...fixtures.flatMap(({ box }) => lighting.lightsIn(box).filter(({ id }) => movedIds.has(id))),
    ];
    const distinct = new Map([...gone, ...present].map((light) => [`${light.x} ${light.y} ${light.radius}`, light]));
    return Array.from(distinct.values(), reachOf);
  }
}
