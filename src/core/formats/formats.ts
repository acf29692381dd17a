import { InputError } from '../base/errors.ts';
import type { Exporter, ExportFormat, SceneWriter, TileAbilities, WorldFormat } from './exporter/format.ts';

/** A format that writes scenes, and so takes cities and towers as well as levels. Without `tiles`, it has no art. */
function ofScenes(
  loadSceneWriter: () => Promise<SceneWriter>,
  tiles?: TileAbilities,
  world?: WorldFormat,
): Pick<ExportFormat, 'load' | 'loadSceneWriter'> {
  async function load(): Promise<Exporter> {
    const [{ exportScenes }, write] = await Promise.all([import('./tile-maps/level-scenes.ts'), loadSceneWriter()]);
    return async (job) => {
      const files = exportScenes(job, write, tiles);
      // An export of one level leaves the world's files as they are.
      if (!world || job.settings.level !== undefined || !job.levels.some(({ level }) => level.world)) return files;
      return [...files, ...(await import('./tile-maps/world-files.ts')).worldFiles(job, world)];
    };
  }
  return { load, loadSceneWriter };
}

const TILED: TileAbilities = { name: 'Tiled', frames: 'anywhere', shapes: true };

export const EXPORT_FORMATS: readonly ExportFormat[] = [
  {
    id: 'tmj',
    name: 'Tiled JSON',
    summary: 'A map for Tiled, Phaser and most 2D engines',
    options: ['style', 'tolerance'],
    ...ofScenes(async () => (await import('./tile-maps/tmj.ts')).writeTmj, TILED, 'tmj'),
  },
  {
    id: 'tmx',
    name: 'Tiled XML',
    summary: 'The same map, for engines that read TMX',
    options: ['style', 'tolerance'],
    ...ofScenes(async () => (await import('./tile-maps/tmx.ts')).writeTmx, TILED, 'tmx'),
  },
  {
    id: 'godot',
    name: 'Godot 4',
    summary: 'A scene with collision, occluders and markers',
    options: ['style', 'tolerance', 'starter'],
    ...ofScenes(
      async () => (await import('./tile-maps/godot.ts')).writeGodot,
      {
        name: 'Godot',
        frames: 'in a row',
        shapes: true,
      },
      'godot',
    ),
  },
  {
    id: 'ldtk',
    name: 'LDtk',
    summary: 'One project with IntGrid, tiles and entities',
    options: ['style'],
    ...ofScenes(async () => (await import('./tile-maps/ldtk.ts')).writeLdtk, { name: 'LDtk' }),
  },
  {
    id: 'json',
    name: 'JSON',
    summary: 'Tiles, outlines and markers for your own loader',
    options: ['style'],
    load: async () => (await import('./json/json.ts')).exportJson,
  },
  {
    id: 'csv',
    name: 'CSV',
    summary: 'A table of 1 for rock and 0 for open',
    options: [],
    ...ofScenes(async () => (await import('./tile-maps/csv.ts')).writeCsv),
  },
  {
    id: 'png',
    name: 'PNG',
    summary: 'A picture at any scale, for screen or print',
    options: ['look', 'scale', 'grid', 'markers'],
    showsHeights: true,
    load: async () => (await import('./pictures/png.ts')).exportPng,
  },
  {
    id: 'svg',
    name: 'SVG',
    summary: 'A vector drawing that stays sharp',
    options: ['look', 'scale', 'grid', 'markers', 'tolerance'],
    load: async () => (await import('./pictures/svg.ts')).exportSvg,
  },
  {
    id: 'glb',
    name: 'glTF model',
    summary: 'The cave in 3D, for Godot, three.js and Blender',
    options: [],
    showsHeights: true,
    load: async () => (await import('./3d/glb.ts')).exportGlb,
  },
  {
    id: 'heightmap',
    name: 'Heightmaps',
    summary: 'Floor, ceiling and rock for Unity and Unreal terrain',
    options: [],
    showsHeights: true,
    load: async () => (await import('./3d/heightmap.ts')).exportHeightmap,
  },
];

export function exportFormat(id: string): ExportFormat {
  const format = EXPORT_FORMATS.find((candidate) => candidate.id === id);
  if (format) return format;
  throw new InputError(
    `There is no export format “${id}”. Choose from ${EXPORT_FORMATS.map((other) => other.id).join(', ')}.`,
  );
}
