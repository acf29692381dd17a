import type { BoxShape, Point } from '../../project/schema/shape.ts';
import type { Dice } from '../kit/dice.ts';
import { blob } from './plane.ts';
import type { Quarry } from './quarry.ts';
import type { Site } from './sites.ts';

/** Cells. A smaller plot holds no more than a cupboard. */
const LEAST_RADIUS = 4.5;

/** The plots that hold ruins: a share of those that are large enough. */
export function ruinedSites(dice: Dice, sites: Site[], share: number): Set<Site> {
  const roomy = sites.filter(({ radius }) => radius >= LEAST_RADIUS);
  const turnOf = ({ index }: Site): number => dice.stream(index).roll();
  return new Set(roomy.sort((a, b) => turnOf(a) - turnOf(b)).slice(0, Math.ceil(share * roomy.length)));
}

/** Paves a vault and builds its walls and columns, and then lets the cave take some of it back. */
export function ruinVault(dice: Dice, quarry: Quarry, vault: BoxShape): void {
  const { x, y, width, height } = vault;
  Object.assign(vault, { material: 'flagstones', lining: 'masonry' });
  quarry.fillBox('masonry', vault);
  const onWall = (): Point =>
    dice.chance(0.5)
      ? [x + (dice.sign() * width) / 2, y + dice.between(-0.5, 0.5) * height]
      : [x + dice.between(-0.5, 0.5) * width, y + (dice.sign() * height) / 2];
  const size = (): number => Math.min(width, height) * dice.between(0.16, 0.28);
  for (let patches = dice.whole(1, 3); patches > 0; patches--) quarry.fillPolygon('moss', blob(dice, onWall(), size()));
  const collapse = blob(dice, onWall(), size());
  for (const plain of ['rock', 'floor']) quarry.fillPolygon(plain, collapse);
}
