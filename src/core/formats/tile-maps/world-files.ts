// Files that lay levels' own files out as they lie in their worlds.
import type { Place } from '../../editing/world/places.ts';
import { textFile, type ExportFile } from '../exporter/file.ts';
import type { ExportedLevel, ExportJob, WorldFormat } from '../exporter/format.ts';
import { fileStems, uniqueNames } from '../exporter/names.ts';
import { external, extResource, node, nodeName, quoted, section, vector } from './godot-text.ts';

/** Levels that can be joined: of one world, depth and tile size. */
interface Plane {
  stem: string;
  place: Place;
  levels: ExportedLevel[];
}

function planesOf({ project, levels, stems }: ExportJob): Plane[] {
  const groups = Map.groupBy(
    levels.filter(({ level }) => level.world),
    ({ level: { world, tileSize } }) => `${world!.depth} ${tileSize} ${world!.name ?? ''}`,
  );
  // Only a plane's second tile size is named, so that adding one renames no file.
  const named = new Set<string>();
  const planes = [...groups.values()].map((members) => {
    const { world, tileSize } = members[0]!.level;
    const wanted = [project.name, world!.name || 'world', ...(world!.depth === 0 ? [] : ['depth', world!.depth])].join(
      ' ',
    );
    const stem = named.has(wanted) ? `${wanted} ${tileSize} px` : wanted;
    named.add(wanted);
    return { stem, place: world!, levels: members };
  });
  const free = fileStems([...stems.values(), ...planes.map(({ stem }) => stem)]).slice(stems.size);
  return planes.map((plane, at) => ({ ...plane, stem: free[at]! }));
}

function tiledWorld({ stem, levels }: Plane, extension: string): ExportFile {
  const maps = levels.map(({ stem: map, level: { world, width, height, tileSize } }) => ({
    fileName: `${map}.${extension}`,
    x: world!.x * tileSize,
    y: world!.y * tileSize,
    width: width * tileSize,
    height: height * tileSize,
  }));
  const world = { type: 'world', onlyShowAdjacentMaps: false, maps };
  return textFile(`${stem}.world`, () => [JSON.stringify(world, undefined, 2), '\n']);
}

function godotWorld({ stem, place, levels }: Plane): ExportFile {
  const names = uniqueNames(
    levels.map(({ level }) => nodeName(level.name)),
    '_',
  );
  return textFile(`${stem}.tscn`, () => [
    '[gd_scene format=4]\n',
    ...levels.map((exported) => extResource('PackedScene', `${exported.stem}.tscn`)),
    node(nodeName(stem), 'Node2D', undefined, [
      `metadata/world = ${quoted(place.name ?? '')}`,
      `metadata/depth = ${place.depth}`,
    ]),
    ...levels.map(({ stem: scene, level: { world, tileSize } }, at) =>
      section('node', { name: quoted(names[at]!), parent: quoted('.'), instance: external(`${scene}.tscn`) }, [
        `position = ${vector(world!.x, world!.y, tileSize)}`,
      ]),
    ),
  ]);
}

/** One for each plane. Tiled has no depths, and in one Godot scene they would collide. */
export function worldFiles(job: ExportJob, format: WorldFormat): ExportFile[] {
  return planesOf(job).map((plane) => (format === 'godot' ? godotWorld(plane) : tiledWorld(plane, format)));
}
