import type { Bounds } from '../../base/bounds.ts';
import type { Material } from '../../project/schema/material.ts';
import type { Level, Style } from '../../project/schema/project.ts';
import { cellArea, ringArea, type Area } from './area.ts';
import type { Layout } from './layout.ts';
import { effectOf, isWall, type Abilities, type Effect } from './rules.ts';

interface Feature {
  material: Material;
  area: Area;
}

/** A level as a player with certain abilities meets it. */
export class Surroundings {
  readonly style: Style;
  /** Whether any wall may be neither level nor upright. */
  readonly hasSlopes: boolean;
  private readonly walls: Pick<Area, 'has' | 'stops'>[];
  private readonly features: Record<Effect, Feature[]> = {
    none: [],
    obstacle: [],
    hazard: [],
    liquid: [],
    platform: [],
    ladder: [],
  };

  constructor(layout: Layout, view: Level['view'], abilities: Abilities) {
    const { materials, cells, open, shapes } = layout;
    this.style = open ? 'smooth' : 'tiles';
    this.hasSlopes = Boolean(open ?? shapes);
    const inside = open && ringArea(open);
    const walled = materials.map(isWall);
    this.walls = [
      inside
        ? { has: (x, y) => !inside.has(x, y), stops: (box) => inside.stops(box) }
        : cellArea(layout, (cell) => walled[cells[cell]!]!, true),
      ...(shapes ? [ringArea(shapes)] : []),
    ];
    for (const [place, sides] of layout.features) {
      const material = materials[place]!;
      const area = sides ? ringArea(sides) : cellArea(layout, (cell) => cells[cell] === place);
      this.features[effectOf(material, view, abilities)].push({ material, area });
    }
  }

  /** Whether a box meets a wall or an obstacle. A box that lies wholly in one may not. */
  blocks(box: Bounds): boolean {
    return this.walls.some((area) => area.stops(box)) || this.features.obstacle.some(({ area }) => area.stops(box));
  }

  isOpen(x: number, y: number): boolean {
    return !this.walls.some((area) => area.has(x, y)) && !this.has('obstacle', x, y);
  }

  has(effect: Effect, x: number, y: number): boolean {
    return this.features[effect].some(({ area }) => area.has(x, y));
  }

  /** A material with this effect that a box overlaps. */
  touching(effect: Effect, box: Bounds): Material | undefined {
    const [x, y] = [(box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2];
    return this.features[effect].find(({ area }) => area.stops(box) || area.has(x, y))?.material;
  }

  /** The least y in a box at which the top of something with one of these effects lies. */
  highestTop(effects: readonly Effect[], box: Bounds): number | undefined {
    let highest = Infinity;
    for (const effect of effects) {
      for (const { area } of this.features[effect]) highest = Math.min(highest, area.highestTop(box));
    }
    return highest < Infinity ? highest : undefined;
  }

  /** Whether the level has anything with this effect. */
  offers(effect: Effect): boolean {
    return this.features[effect].length > 0;
  }
}

/** What a gait asks of the place that the player is in. */
export type Environs = Pick<Surroundings, keyof Surroundings>;
