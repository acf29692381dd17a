import { squareAt } from '../../base/bounds.ts';
import { InputError } from '../../base/errors.ts';
import { cellFrame, handTilePose } from '../../generators/placing/poses.ts';
import type { Level } from '../../project/schema/project.ts';
import { handTileSchema, type HandTile } from '../../project/schema/tileset.ts';
import { CAVE } from '../../scene/tiling/cave-sheet.ts';
import { MATERIAL_SHEET } from '../../scene/tiling/material-art.ts';
import { frameCorners } from '../objects/frame.ts';
import type { ObjectKind } from '../objects/object-kind.ts';
import { inStoredOrder, NO_HAND_TILES, withHandTiles } from './hand-tiles.ts';

/**
 * Tiles that arrive lie over any that are there, so a nudge across others costs none of them. They show over any
 * material until `anchorHandTiles` has seen them.
 */
function withArrivals(level: Level, staying: HandTile[], arriving: HandTile[]): Level {
  const loose = arriving.map((tile) => ({ ...tile, material: undefined }));
  return withHandTiles(level, inStoredOrder(staying.concat(loose)));
}

export const handTileKind: ObjectKind<HandTile> = {
  name: 'hand tile',
  height: 0.75,
  objects: (level) => level.handTiles ?? NO_HAND_TILES,
  replace(level, replacements) {
    const arriving: HandTile[] = [];
    const staying = (level.handTiles ?? NO_HAND_TILES).filter((tile) => {
      const replacement = replacements.get(tile.id);
      if (replacement && replacement !== tile) arriving.push(replacement);
      return replacement === undefined || replacement === tile;
    });
    return withArrivals(level, staying, arriving);
  },
  ...handTilePose,
  drawnFrame: cellFrame,
  wholeCells: true,
  bounds: ({ x, y }) => squareAt(x, y, 1),
  area: () => 1,
  distance: ({ x, y }, point) => Math.max(Math.abs(point[0] - x - 0.5), Math.abs(point[1] - y - 0.5)) - 0.5,
  outline: (tile) => ({ points: frameCorners(cellFrame(tile)), closed: true }),
  landmarks: () => [],
  copying: {
    schema: handTileSchema,
    insert: (level, tiles) => withArrivals(level, level.handTiles ?? NO_HAND_TILES, tiles),
    relink(copy, _newIds, { sheets }) {
      const { sheet = CAVE } = copy;
      if (sheet === CAVE || sheet.startsWith(MATERIAL_SHEET) || sheets?.some(({ id }) => id === sheet)) return copy;
      throw new InputError('Some of these hand tiles are from a sheet that this project lacks, so nothing was copied.');
    },
  },
};
