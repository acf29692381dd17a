import { inGroups } from '../../editing/objects/groups.ts';
import { spellLongInteger } from '../../project/file/long-integers.ts';
import { fieldValuesOf, withDefaults } from '../../project/marker-types.ts';
import type { Project } from '../../project/schema/project.ts';
import { materialsInUse } from '../../scene/bodies/material-layers.ts';
import type { Scene } from '../../scene/layers/scene.ts';
import { dressingScene } from '../../scene/level-scene.ts';
import type { Region, Ring } from '../../terrain/grid/cave-map.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { distinctFiles, noteLostBackdrops } from '../exporter/dressing.ts';
import { textFile } from '../exporter/file.ts';
import type { ExportedLevel, Exporter } from '../exporter/format.ts';
import { jsonText, lineList, LongList } from '../exporter/json-text.ts';
import { numberRows } from '../exporter/number-rows.ts';
import { dressingJson, dressingPictures } from './dressing-json.ts';

function pointsOf(ring: Ring): number[][] {
  return Array.from({ length: ring.length / 2 }, (_, point) => [ring[point * 2]!, ring[point * 2 + 1]!]);
}

function regionList(regions: () => Region[]): LongList {
  return lineList(() =>
    regions()
      .values()
      .map(({ outline, holes }) => ({ outline: pointsOf(outline), holes: holes.map(pointsOf) })),
  );
}

function materialsJson(project: Project, exported: ExportedLevel): object {
  const used = materialsInUse(project, exported);
  const { level, cave } = exported;
  const { materials } = cave();
  const cells = {
    materials: materials.list.map(({ name }) => name),
    cells: new LongList(() => numberRows(materials.cellsIn(wholeLevel(level)), level.width, 'list')),
  };
  // The outlines of plain floor and rock would only repeat `regions`.
  if (used.size === 0) return cells;
  return {
    ...cells,
    materialDetails: materials.list.map(({ name, behaviour, color, needs }, place) => {
      const mayShow = used.has(place) || name === 'floor' || name === 'rock';
      const regions = mayShow ? regionList(() => materials.shown([place]).toMap().regions) : [];
      return { name, behaviour, color, needs: needs || undefined, regions };
    }),
  };
}

function levelJson(project: Project, exported: ExportedLevel, dressing: Scene): object {
  const { level, cave } = exported;
  const { width, height, tiles, regions } = cave().toMap();
  return {
    id: level.id,
    name: level.name,
    width,
    height,
    tileSize: level.tileSize,
    view: level.view,
    fields: (project.levelFields ?? level.fields) && withDefaults(project.levelFields ?? [], level),
    world: level.world,
    tiles: new LongList(() => numberRows(tiles, width, 'list')),
    regions: regionList(() => regions),
    ...materialsJson(project, exported),
    markers: lineList(
      () => level.markers.map((marker) => ({ ...inGroups(marker, []), fields: fieldValuesOf(project, marker) })),
      spellLongInteger,
    ),
    ...dressingJson(dressing),
  };
}

export const exportJson: Exporter = ({ project, levels, note }) =>
  distinctFiles(
    levels.flatMap((exported) => {
      const dressing = dressingScene(exported, project.style === 'tiles' ? 'tiles' : project.look);
      noteLostBackdrops(dressing, note);
      const text = (): Iterable<string | Uint8Array> => jsonText(levelJson(project, exported, dressing));
      return [textFile(`${exported.stem}.json`, text, exported.level.id), ...dressingPictures(dressing)];
    }),
  );
