import { counted } from '../../project/names.ts';
import { levelsAndPrefabs } from '../../project/prefabs.ts';
import type { Project } from '../../project/schema/project.ts';
import type { Sheet, TileAddress } from '../../project/schema/sheet.ts';
import { gridSize } from '../../scene/layers/art-sheet.ts';
import { readPictureHeader } from '../pictures/header.ts';

/** For each kind of thing that takes tiles from a sheet, the tiles that each one takes. */
function usesOf(project: Project, { id, tiles }: Sheet): Record<string, TileAddress[][]> {
  const { tilesets, sprites = [] } = project;
  const groups = tilesets.flatMap(({ layers = [] }) => layers.flatMap((layer) => layer.groups));
  const rules = groups.flatMap((group) => group.rules ?? []).filter(({ sheet }) => sheet === id);
  const byHand = levelsAndPrefabs(project)
    .flatMap(({ handTiles = [] }) => handTiles)
    .filter(({ sheet }) => sheet === id);
  return {
    terrain: groups.flatMap(({ terrain }) => (terrain?.sheet === id ? [terrain.tiles.map(({ tile }) => tile)] : [])),
    rule: rules.map(({ choices }) => choices.flatMap((choice) => choice.tiles)),
    'hand tile': byHand.map(({ tile }) => (tile ? [tile] : [])),
    sprite: sprites.flatMap(({ sheet, tile, span: [across, down] = [1, 1] }) =>
      sheet === id ? [[[tile![0] + across - 1, tile![1] + down - 1] as TileAddress]] : [],
    ),
    animation: tiles.flatMap(({ frames }) => (frames ? [frames.map(({ tile }) => tile)] : [])),
  };
}

function tileTest({ pictures }: Project, sheet: Sheet): (tile: TileAddress) => boolean {
  const picture = pictures.find(({ id }) => id === sheet.picture);
  let size = { columns: 0, rows: 0 };
  try {
    size = gridSize(sheet, readPictureHeader(sheet.name, Uint8Array.fromBase64(picture?.data ?? '')));
  } catch {
    // A damaged picture has no tiles to lose, and must not stand in the way of its own replacement.
  }
  return ([column, row]) => column < size.columns && row < size.rows;
}

/** What loses tiles when a sheet is deleted, or comes to have fewer. */
export function* lostSheetTiles(before: Project, after: Project): Generator<string> {
  for (const was of before.sheets ?? []) {
    const now = after.sheets?.find(({ id }) => id === was.id);
    if (now === was) continue;
    const [had, has] = [tileTest(before, was), now && tileTest(after, now)];
    const losers = Object.entries(usesOf(before, was)).flatMap(([noun, uses]) => {
      const { length } = uses.filter((tiles) => !has || tiles.some((tile) => had(tile) && !has(tile)));
      return length > 0 ? counted(length, noun) : [];
    });
    if (losers.length === 0) continue;
    const list = new Intl.ListFormat('en-GB').format(losers);
    yield now
      ? `“${was.name}” becomes too small for tiles that are used by ${list}.`
      : `${list} will go with “${was.name}”.`;
  }
}
