import type { Progress } from '../../base/bytes.ts';
import { groundLevel } from '../../generators/placing/built-level.ts';
import { standingModels } from '../../generators/placing/standing.ts';
import { isDark } from '../../project/scenery.ts';
import type { Project } from '../../project/schema/project.ts';
import type { SceneMarker } from '../../scene/layers/scene.ts';
import { sceneLighting } from '../../scene/lighting/lights.ts';
import { elevationAt, levelPose } from '../../scene/meshing/elevation.ts';
import type { MaterialPart } from '../../scene/meshing/material-parts.ts';
import { caveColors, isMolten, opacityOf } from '../../scene/meshing/materials.ts';
import { meshCave } from '../../scene/meshing/mesh-cave.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import { chunksAcross, wholeLevel } from '../../terrain/grid/chunks.ts';
import { rounded } from '../exporter/file.ts';
import type { ExportedLevel, Exporter } from '../exporter/format.ts';
import { markerMapper } from '../exporter/scene-markers.ts';
import { markerNodes, partNodes, plainName, solidName } from './glb-nodes.ts';
import { encodeGlb, type GlbNode, type Material } from './glb-writer.ts';
import { textureOf } from './textures.ts';

const SURFACES = ['floor', 'walls', 'top'] as const;
/** Metres over the floor of a top view. It is under the lowest ceiling. */
const LIGHT_HEIGHT = 0.9;

function partNode({ material, place, mesh }: MaterialPart, chunk: string): GlbNode {
  const { color, behaviour, needs } = material;
  const name = plainName(`${material.name} ${place} ${chunk}`);
  const look = {
    name: plainName(material.name),
    color,
    glows: isMolten(material),
    opacity: opacityOf(material),
    texture: textureOf(material),
  };
  return {
    name: place === 'overlay' ? name : solidName(name),
    surface: { mesh, material: look },
    extras: { material: material.name, behaviour, needs },
  };
}

/** A group of props and one of lights, where the level has any. */
function dressingNodes(source: ExportedLevel, cave: Cave): GlbNode[] {
  const { level } = source;
  const placeOf = (point: { x: number; y: number }, rise = 0): GlbNode['translation'] => [
    rounded(point.x),
    rounded(elevationAt(cave, level.view, point) + rise),
    rounded(point.y),
  ];
  const props = source.props?.dressing('smooth').propsIn(wholeLevel(cave)) ?? [];
  const lights = isDark(level) ? sceneLighting(source, 'smooth').lightsIn(wholeLevel(cave)) : [];
  const propNodes = props.map((prop): GlbNode => ({
    name: plainName(`${prop.sprite} ${prop.id}`),
    translation: placeOf(prop),
    extras: {
      id: prop.id,
      sprite: prop.sprite,
      rotation: prop.rotation ?? 0,
      scaleX: prop.scaleX ?? 1,
      scaleY: prop.scaleY ?? 1,
    },
  }));
  const lightNodes = lights
    .filter(({ radius }) => radius > 0)
    .map((light): GlbNode => ({
      name: plainName(`Light ${light.id}`),
      translation: placeOf(light, level.view === 'side' ? 0 : LIGHT_HEIGHT),
      light: { color: light.color, intensity: light.strength, range: light.radius },
    }));
  return [
    { name: 'Props', children: propNodes },
    { name: 'Lights', children: lightNodes },
  ].filter(({ children }) => children.length > 0);
}

function* levelGlb(
  project: Project,
  source: ExportedLevel,
  markers: SceneMarker[],
  progress?: Progress,
): Generator<Uint8Array> {
  const level = source.stored;
  const cave = new Cave(groundLevel(project, level), project);
  const { floor, rock } = caveColors(level, project);
  const materials: Material[] = [
    { name: 'Floor', color: floor, texture: 'grain' },
    { name: 'Walls', color: rock, texture: 'beds' },
    { name: 'Ceiling', color: rock, texture: 'beds' },
  ];
  const groups = materials.map(({ name }) => ({ name, children: [] as GlbNode[] }));
  const parts: GlbNode[] = [];
  let reported = 0;
  for (const chunk of meshCave(cave, level.view)) {
    parts.push(...chunk.parts.map((part) => partNode(part, `${chunk.column} ${chunk.row}`)));
    SURFACES.forEach((surface, index) => {
      const [mesh, material] = [chunk[surface], materials[index]!];
      const name = solidName(`${material.name} ${chunk.column} ${chunk.row}`);
      if (mesh.indices.length > 0) groups[index]!.children.push({ name, surface: { mesh, material } });
    });
    if (chunk.row === reported) continue;
    progress?.((reported = chunk.row) / chunksAcross(level.height));
    // The file starts with a list of all its meshes, so there is nothing to write yet, but the export can be cancelled.
    yield new Uint8Array(0);
  }

  if (parts.length > 0) groups.push({ name: 'Materials', children: parts });

  const models = standingModels(project, level).map((model): GlbNode => ({
    name: plainName(model.name),
    translation: [model.x, rounded(elevationAt(cave, level.view, model)), model.y],
    extras: { id: model.id, name: model.name },
    children: partNodes(model.parts),
  }));
  const raised = markers.map((marker) => ({ ...marker, elevation: elevationAt(cave, level.view, marker) }));
  const root: GlbNode = {
    name: plainName(level.name),
    ...levelPose(level),
    extras: { id: level.id, name: level.name, width: level.width, height: level.height, view: level.view },
    children: [...groups, ...models, ...dressingNodes(source, cave), ...markerNodes(raised)],
  };
  yield* encodeGlb(root.name, [root]);
}

export const exportGlb: Exporter = (job) => {
  const { markersOf } = markerMapper(job);
  return job.levels.map((source) => {
    const { level, stem } = source;
    const markers = markersOf(level);
    return {
      name: `${stem}.glb`,
      level: level.id,
      chunks: (progress) => levelGlb(job.project, source, markers, progress),
    };
  });
};
