import { spellLongInteger } from '../../project/file/long-integers.ts';
import { fieldValuesOf } from '../../project/marker-types.ts';
import type { Project } from '../../project/schema/project.ts';
import type { Ring } from '../../terrain/grid/cave-map.ts';
import { textFile } from '../exporter/file.ts';
import type { ExportedLevel, Exporter } from '../exporter/format.ts';
import { jsonText, lineList, LongList } from '../exporter/json-text.ts';
import { numberRows } from '../exporter/number-rows.ts';

function pointsOf(ring: Ring): number[][] {
  return Array.from({ length: ring.length / 2 }, (_, point) => [ring[point * 2]!, ring[point * 2 + 1]!]);
}

function levelJson(project: Project, { level, cave }: ExportedLevel): object {
  const { width, height, tiles, regions } = cave().toMap();
  return {
    id: level.id,
    name: level.name,
    width,
    height,
    tileSize: level.tileSize,
    view: level.view,
    tiles: new LongList(() => numberRows(tiles, width, 'list')),
    regions: lineList(() =>
      regions.values().map(({ outline, holes }) => ({ outline: pointsOf(outline), holes: holes.map(pointsOf) })),
    ),
    markers: lineList(
      () => level.markers.map((marker) => ({ ...marker, fields: fieldValuesOf(project, marker) })),
      spellLongInteger,
    ),
  };
}

export const exportJson: Exporter = ({ project, levels }) =>
  levels.map((exported) =>
    textFile(`${exported.stem}.json`, () => jsonText(levelJson(project, exported)), exported.level.id),
  );
