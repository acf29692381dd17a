import { stackOf } from '../../scene/layers/scene.ts';
import { distinctFiles } from '../exporter/dressing.ts';
import { textFile, type ExportFile, type Note } from '../exporter/file.ts';
import type { ExportedScene, SceneWriter } from '../exporter/format.ts';
import { uniqueNames } from '../exporter/names.ts';
import { bodySections } from './godot-bodies.ts';
import { playValues } from './godot-level.ts';
import { doorShadows, lightSections } from './godot-lights.ts';
import { markerNodes, levelFieldValues } from './godot-markers.ts';
import { navigationSections } from './godot-navigation.ts';
import { propSections } from './godot-props.ts';
import { collisionSections, pictureSections } from './godot-rock.ts';
import { backdropSections, labelSections } from './godot-scenery.ts';
import { starterFiles } from './godot-starter.ts';
import { extResource, node, nodeName, type Sections } from './godot-text.ts';
import { tileLayerSections } from './godot-tiles.ts';
import { zoneSections } from './godot-zones.ts';
import { pictureFiles } from './picture-files.ts';

/** A child of the scene's root. One that is dear to make, and names no file, waits until the scene is written. */
type Part = Sections | (() => Sections);

/** A layer of the designer's gives way to these. */
const OWN_NAMES = ['Markers', 'Backdrops', 'Front backdrops', 'Lights', 'Labels', 'Navigation'];

function partsOf(scene: ExportedScene, note: Note): Part[] {
  // What a grid tells is in the tiles' own data, and stacks have been lowered to tiles.
  const stack = stackOf(scene).filter((layer) => layer.kind !== 'grid' && layer.kind !== 'stacks');
  const names = uniqueNames([...OWN_NAMES, ...stack.map(({ name }) => nodeName(name))], '_').slice(OWN_NAMES.length);
  const layers = stack.map((layer, index): Part => {
    const name = names[index]!;
    if (layer.kind === 'markers') return { nodes: [node('Markers', 'Node2D', '.'), ...markerNodes(scene, note)] };
    if (layer.kind === 'tiles') return tileLayerSections(scene, layer, name);
    if (layer.kind === 'pictures') return pictureSections(scene, layer, name);
    if (layer.kind === 'sprites') return propSections(scene, layer, name);
    return () => (layer.kind === 'bodies' ? bodySections(scene, layer, name) : collisionSections(scene, layer, name));
  });
  return [
    backdropSections(scene, false, 'Backdrops'),
    ...layers,
    zoneSections(scene),
    backdropSections(scene, true, 'Front backdrops'),
    () => navigationSections(scene, 'Navigation'),
    doorShadows(scene),
    lightSections(scene, 'Lights', note),
    labelSections(scene, 'Labels'),
  ];
}

function filesIn(parts: Part[], kind: 'pictures' | 'tileSets'): ExportFile[] {
  return distinctFiles(parts.flatMap((part) => (typeof part === 'function' ? [] : (part[kind] ?? []))));
}

function gameScenesOf({ markers, play }: ExportedScene): string[] {
  return [...new Set(markers.flatMap(({ type }) => play?.typeScenes.get(type) ?? []))];
}

function* sceneText(scene: ExportedScene, parts: Part[]): Generator<string> {
  const sections = parts.map((part) => (typeof part === 'function' ? part() : part));
  yield '[gd_scene format=4]\n';
  for (const { name } of filesIn(parts, 'pictures')) yield extResource('Texture2D', name);
  for (const { name } of filesIn(parts, 'tileSets')) yield extResource('TileSet', name);
  for (const path of gameScenesOf(scene)) yield extResource('PackedScene', path);
  for (const { resources = [] } of sections) yield* resources;
  yield node(nodeName(scene.name), 'Node2D', undefined, [...playValues(scene), ...levelFieldValues(scene)]);
  for (const { nodes } of sections) yield* nodes;
}

export const writeGodot: SceneWriter = (scenes, { title, note, starter }) => {
  const parts = new Map(scenes.map((scene) => [scene, partsOf(scene, note)]));
  // In this order, so that an open Godot never sees a file before those that it loads.
  return [
    ...pictureFiles(scenes, (scene) => filesIn(parts.get(scene)!, 'pictures')),
    ...filesIn([...parts.values()].flat(), 'tileSets'),
    ...scenes.map((scene) => ({
      ...textFile(`${scene.stem}.tscn`, () => sceneText(scene, parts.get(scene)!), scene.id),
      gameScenes: gameScenesOf(scene),
    })),
    ...(starter ? starterFiles(scenes, title) : []),
  ];
};
