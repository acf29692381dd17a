import { clamp, pow } from '../../base/math.ts';

/** Cut to single precision, so that a change in a library's last bits cannot change a stored tower. */
function power(base: number, exponent: number): number {
  return Math.fround(pow(base, exponent));
}

const MOST_AT_THE_TOP = 3;

/**
 * Squares in each tier, from the top: Sainte-Laguë apportionment along a power curve. The top has just its crown or,
 * with a crown of 0, its share.
 */
export function apportionSquares(squares: number, tiers: number, exponent: number, crown: number): number[] {
  const first = Math.max(1, crown);
  const counts = Array.from({ length: tiers }, () => first);
  const claim = (tier: number): number => power(tier + 1, exponent) / (2 * counts[tier]! + 1);
  for (let left = squares - tiers * first; left > 0; left--) {
    let best = counts[0]! < (crown || MOST_AT_THE_TOP) ? 0 : 1;
    for (let tier = best + 1; tier < tiers; tier++) if (claim(tier) >= claim(best)) best = tier;
    counts[best]!++;
  }
  return counts;
}

/** The whole floor nearest to a percentage that is itself between 20% and 50% of the way up. */
export function lowestTop(floors: number, percent: number): number {
  return clamp(Math.round((floors * percent) / 100), Math.ceil(floors / 5), Math.floor(floors / 2));
}

/** Whole floors near the wished ones, from the lowest: each above the last, leaving a floor for each to come. */
export function distinctTops(wishes: readonly number[], floors: number): number[] {
  let last = 0;
  return wishes.map((wish, index) => (last = clamp(Math.round(wish), last + 1, floors - (wishes.length - 1 - index))));
}

/** Top floors from the lowest tier up. */
export function spaceTops(floors: number, tiers: number, lowestPercent: number, spacing: number): number[] {
  const lowest = lowestTop(floors, lowestPercent);
  const wish = (index: number): number => lowest + (floors - lowest) * power(index / (tiers - 1), spacing);
  return distinctTops(
    Array.from({ length: tiers }, (_, index) => wish(index)),
    floors,
  );
}
