import { boundsOverlap, growBounds, overlapOf, type Bounds } from '../../base/bounds.ts';
import type { Material } from '../../project/schema/material.ts';
import type { Style } from '../../project/schema/project.ts';
import type { Effect } from './rules.ts';
import type { Environs, Surroundings } from './surroundings.ts';

/** Cells along a shared edge in which no wall counts. Outlines are shut at a level's edge, and bevelled there. */
export const SEAM = { tiles: 0, smooth: 0.13 };

/** A level, and where it lies in the cells of the one that the player is in. */
export interface Quarter {
  bounds: Bounds;
  surroundings: Surroundings;
}

export function holds({ minX, minY, maxX, maxY }: Bounds, x: number, y: number): boolean {
  return x >= minX && x < maxX && y >= minY && y < maxY;
}

function within({ bounds }: Quarter, { minX, minY, maxX, maxY }: Bounds): Bounds {
  return { minX: minX - bounds.minX, minY: minY - bounds.minY, maxX: maxX - bounds.minX, maxY: maxY - bounds.minY };
}

/** A level with its neighbours, for a player who stands across the edge between them. */
export class JoinedSurroundings implements Environs {
  readonly style: Style;
  readonly hasSlopes: boolean;
  private readonly quarters: Quarter[];

  /** The player's own level comes first. */
  constructor(quarters: Quarter[]) {
    this.quarters = quarters;
    this.style = quarters[0]!.surroundings.style;
    this.hasSlopes = quarters.some(({ surroundings }) => surroundings.hasSlopes);
  }

  blocks(box: Bounds): boolean {
    const { minX, minY, maxX, maxY } = box;
    const { bounds, surroundings } = this.quarters[0]!;
    const seam = SEAM[this.style];
    if (minX > seam && minY > seam && maxX < bounds.maxX - seam && maxY < bounds.maxY - seam)
      return surroundings.blocks(box);
    if (![minX, maxX].every((x) => this.quarterAt(x, minY) && this.quarterAt(x, maxY))) return true;
    return this.quarters.some((quarter) => {
      const inner = growBounds(quarter.bounds, -seam);
      if (!boundsOverlap(inner, box)) return false;
      const part = within(quarter, overlapOf(inner, box));
      const { surroundings: there } = quarter;
      return there.blocks(part) || !there.isOpen((part.minX + part.maxX) / 2, (part.minY + part.maxY) / 2);
    });
  }

  isOpen(x: number, y: number): boolean {
    const quarter = this.quarterAt(x, y);
    return quarter?.surroundings.isOpen(x - quarter.bounds.minX, y - quarter.bounds.minY) ?? false;
  }

  has(effect: Effect, x: number, y: number): boolean {
    const quarter = this.quarterAt(x, y);
    return quarter?.surroundings.has(effect, x - quarter.bounds.minX, y - quarter.bounds.minY) ?? false;
  }

  touching(effect: Effect, box: Bounds): Material | undefined {
    for (const quarter of this.quarters) {
      const material =
        boundsOverlap(quarter.bounds, box) && quarter.surroundings.touching(effect, within(quarter, box));
      if (material) return material;
    }
    return undefined;
  }

  highestTop(effects: readonly Effect[], box: Bounds): number | undefined {
    let highest = Infinity;
    for (const quarter of this.quarters) {
      const top = quarter.surroundings.highestTop(effects, within(quarter, box));
      if (top !== undefined) highest = Math.min(highest, top + quarter.bounds.minY);
    }
    return highest < Infinity ? highest : undefined;
  }

  offers(effect: Effect): boolean {
    return this.quarters.some(({ surroundings }) => surroundings.offers(effect));
  }

  private quarterAt(x: number, y: number): Quarter | undefined {
    return this.quarters.find(({ bounds }) => holds(bounds, x, y));
  }
}
