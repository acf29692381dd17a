import type { Bounds } from '../../base/bounds.ts';
import { effectOf, keyOf, maskWithout, NO_ABILITIES } from '../../play/movement/rules.ts';
import { STEP_HEIGHT } from '../../play/movement/running.ts';
import { doorBox } from '../../project/marker-boxes.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import type { Material } from '../../project/schema/material.ts';
import { playerOf } from '../../project/schema/player.ts';
import { bordersOf, type Border } from '../../project/world.ts';
import type { ExportedLevel, ExportJob, LevelPlay } from '../exporter/format.ts';

/** A cell thick, outside each stretch of a level's edge that no other level lies against. */
function wallsAround(width: number, height: number, borders: readonly Border[]): Bounds[] {
  const outside = { left: -1, top: -1, right: width, bottom: height };
  return Object.entries(outside).flatMap(([edge, near]) => {
    const isUpright = edge === 'left' || edge === 'right';
    const open = borders.filter((border) => border.edge === edge).sort((a, b) => a.from - b.from);
    const walls: Bounds[] = [];
    let start = 0;
    for (const { from, to } of [...open, { from: isUpright ? height : width, to: 0 }]) {
      const along = { minX: start, maxX: from, minY: near, maxY: near + 1 };
      if (start < from) walls.push(isUpright ? { minX: near, maxX: near + 1, minY: start, maxY: from } : along);
      start = Math.max(start, to);
    }
    return walls;
  });
}

function isWalkable(material: Material): boolean {
  return !['obstacle', 'hazard'].includes(effectOf(material, 'top', NO_ABILITIES));
}

export function playMapper({ project, stems }: ExportJob): (exported: ExportedLevel) => LevelPlay {
  const allBorders = bordersOf(project.levels);
  const levels = new Map(project.levels.map((level) => [level.id, level]));
  const keys = new Set(project.levels.flatMap(({ markers }) => markers.map((marker) => keyOf(project, marker))));
  const { markerTypes } = project;
  return ({ level, cave }) => {
    const borders = allBorders.get(level.id)!;
    const barriers = level.markers.filter((marker) => hasTrait(marker, 'barrier'));
    return {
      view: level.view,
      player: playerOf(project),
      stepHeight: STEP_HEIGHT[project.style],
      keyIds: level.markers.flatMap((marker) => (keys.has(marker.id) && !hasTrait(marker, 'pickup') ? marker.id : [])),
      doors: new Map(barriers.map((door) => [door.id, doorBox(project, door)])),
      plainTypes: markerTypes.flatMap(({ name, plain }) => (plain ? name : [])),
      typeScenes: new Map(markerTypes.flatMap(({ name, scene }) => (scene ? [[name, scene]] : []))),
      walls: wallsAround(level.width, level.height, borders),
      neighbours: borders.map(({ neighbourId, offset: [minX, minY] }) => {
        const { width, height } = levels.get(neighbourId)!;
        return { stem: stems.get(neighbourId)!, box: { minX, minY, maxX: minX + width, maxY: minY + height } };
      }),
      walkable: () => maskWithout(cave(), (material) => !isWalkable(material)),
    };
  };
}
