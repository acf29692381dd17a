import { checkedName, freeName } from '../../project/names.ts';
import { changeLevelsAndPrefabs } from '../../project/prefabs.ts';
import type { Picture } from '../../project/schema/picture.ts';
import type { Project } from '../../project/schema/project.ts';
import type { Sheet, TileAddress, TileDetails } from '../../project/schema/sheet.ts';
import type { RuleGroup } from '../../project/schema/tileset.ts';
import { detailsOf } from '../../scene/layers/art-sheet.ts';
import { deleteSprite } from '../dressing/definitions.ts';
import { updateById } from '../objects/lists.ts';
import { embedPicture } from '../pictures/embed.ts';

export function addSheet(project: Project, sheet: Sheet, picture: Picture): Project {
  const [embedded, id] = embedPicture(project, picture);
  const { sheets = [] } = project;
  return { ...embedded, sheets: [...sheets, { ...sheet, name: freeName(sheet.name, sheets), picture: id }] };
}

function updateSheet(project: Project, id: string, change: (sheet: Sheet) => Sheet): Project {
  return { ...project, sheets: project.sheets && updateById(project.sheets, id, change) };
}

/** A tile that was one cell wide stays so. */
export function changedSheet(sheet: Sheet, changes: Partial<Sheet>): Sheet {
  const cellSize = sheet.cellSize === sheet.tileWidth ? changes.tileWidth : undefined;
  return { ...sheet, cellSize: cellSize ?? sheet.cellSize, ...changes };
}

export function changeSheet(project: Project, id: string, changes: Partial<Sheet>): Project {
  return updateSheet(project, id, (sheet) => changedSheet(sheet, changes));
}

export function renameSheet(project: Project, id: string, typed: string): Project {
  const others = project.sheets?.filter((sheet) => sheet.id !== id);
  return changeSheet(project, id, { name: checkedName(typed, 'sheet', others) });
}

/** Every use of a tile stays, even of one that the new picture is too small for. */
export function replaceSheetPicture(project: Project, id: string, picture: Picture): Project {
  const [embedded, pictureId] = embedPicture(project, picture);
  return changeSheet(embedded, id, { picture: pictureId });
}

/** Sets the collision or frames of some tiles. An empty list takes them away. */
export function changeTiles(
  project: Project,
  id: string,
  tiles: TileAddress[],
  changes: Pick<TileDetails, 'collision' | 'frames'>,
): Project {
  return updateSheet(project, id, (sheet) => {
    const changed = tiles.flatMap((tile) => {
      const details: TileDetails = { ...detailsOf(sheet, tile), tile, ...changes };
      for (const key of ['collision', 'frames'] as const) if (!details[key]?.length) delete details[key];
      return Object.keys(details).length > 1 ? details : [];
    });
    const others = sheet.tiles.filter(({ tile }) => !tiles.some((each) => each.join() === tile.join()));
    return {
      ...sheet,
      tiles: [...others, ...changed].toSorted((a, b) => a.tile[1] - b.tile[1] || a.tile[0] - b.tile[0]),
    };
  });
}

function groupWithout(group: RuleGroup, id: string): RuleGroup[] {
  const { terrain, ...rest } = group;
  if (terrain?.sheet !== id && !group.rules?.some(({ sheet }) => sheet === id)) return [group];
  const rules = group.rules?.filter(({ sheet }) => sheet !== id);
  const kept: RuleGroup = { ...(terrain?.sheet === id ? rest : group), ...(rules && { rules }) };
  return kept.terrain || rules?.length ? [kept] : [];
}

/** The terrains, rules and hand tiles that use it go too. */
export function deleteSheet(before: Project, id: string): Project {
  const sprites = before.sprites?.filter(({ sheet }) => sheet === id) ?? [];
  const project = sprites.reduce((rest, { name }) => deleteSprite(rest, name), before);
  return {
    ...changeLevelsAndPrefabs(project, (level) =>
      level.handTiles?.some(({ sheet }) => sheet === id)
        ? { ...level, handTiles: level.handTiles.filter(({ sheet }) => sheet !== id) }
        : level,
    ),
    sheets: project.sheets?.filter((sheet) => sheet.id !== id),
    tilesets: project.tilesets.map((tileset) => {
      const layers = tileset.layers?.map((layer) => ({
        ...layer,
        groups: layer.groups.flatMap((group) => groupWithout(group, id)),
      }));
      return layers ? { ...tileset, layers } : tileset;
    }),
  };
}
