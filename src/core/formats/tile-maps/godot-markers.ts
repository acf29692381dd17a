import { COLOR_PATTERN } from '../../project/schema/settings.ts';
import { isPoint, type SceneField } from '../../scene/layers/scene.ts';
import { type Note } from '../exporter/file.ts';
import type { ExportedScene } from '../exporter/format.ts';
import { markerNodeNames, markersOfOneFile } from '../exporter/identity.ts';
import { identifiers } from '../exporter/names.ts';
import { instance, node, nodeName, quoted, color, vector } from './godot-text.ts';

/** Metadata that Karst itself puts on a marker. */
const OWN_METADATA = ['marker_type', 'marker_name', 'marker_size'];

/** Every 2D node has these, so a field that set one would move, hide or break the instance. */
const NODE_PROPERTIES = new Set(
  `name owner script material visible position rotation rotation_degrees scale skew transform top_level modulate
  self_modulate light_mask z_index process_mode global_position global_rotation global_scale`.split(/\s+/),
);

function fieldText(field: SceneField, nodeNames: Map<string, string>, tileSize: number): string {
  switch (field.type) {
    case 'list':
      return `[${field.value.map((item) => fieldText(item, nodeNames, tileSize)).join(', ')}]`;
    case 'point':
      return field.value ? vector(...field.value, tileSize) : 'null';
    case 'text':
      return field.kind === 'color' && COLOR_PATTERN.test(field.value) ? color(field.value) : quoted(field.value);
    case 'integer':
      return Number.isSafeInteger(field.value) ? String(field.value) : field.value.toExponential();
    case 'number':
      // Godot takes a number without a point or an exponent for an int.
      return Number.isInteger(field.value) ? field.value.toFixed(1) : String(field.value);
    case 'boolean':
      return String(field.value);
    case 'marker':
      return `NodePath(${quoted(field.value === null ? '' : `../${nodeNames.get(field.value)}`)})`;
    case 'level':
      return quoted(field.value === null ? '' : `${field.value}.tscn`);
  }
}

/** A level's own fields, as one dictionary in its root's metadata. */
export function levelFieldValues({ fields = [], tileSize }: ExportedScene): string[] {
  const entries = fields.map((field) => `${quoted(field.name)}: ${fieldText(field, new Map(), tileSize)}`);
  return entries.length > 0 ? [`metadata/fields = {${entries.join(', ')}}`] : [];
}

export function markerNodes(scene: ExportedScene, note: Note): string[] {
  const markers = markersOfOneFile(scene, note);
  const nodeNames = markerNodeNames(markers, nodeName);
  return markers.map((marker) => {
    if (marker.name !== '' && nodeNames.get(marker.id) !== nodeName(marker.name))
      note(
        `Several markers in “${scene.name}” are called “${marker.name}”, so in Godot each node's name ends in a number.`,
      );
    const keys = identifiers([...OWN_METADATA, ...marker.fields.map(({ name }) => name)]).slice(OWN_METADATA.length);
    const fields = marker.fields.map((field, place) => {
      if (keys[place] !== field.name) note(`In Godot, the field “${field.name}” is the metadata “${keys[place]}”.`);
      if (field.type === 'text' && field.value.includes('\0'))
        note(`Godot cannot hold the NUL character in the field “${field.name}”.`);
      return `metadata/${keys[place]} = ${fieldText(field, nodeNames, scene.tileSize)}`;
    });
    const values = [
      `position = ${vector(marker.x, marker.y, scene.tileSize)}`,
      `metadata/marker_type = ${quoted(marker.type)}`,
      `metadata/marker_name = ${quoted(marker.name)}`,
      ...(isPoint(marker) ? [] : [`metadata/marker_size = ${vector(marker.width, marker.height, scene.tileSize)}`]),
      ...fields,
    ];
    // A game is likely to have a group of its own called "enemy".
    const [name, groups] = [nodeNames.get(marker.id)!, `[${quoted(`${marker.type}_markers`)}]`];
    const path = scene.play?.typeScenes.get(marker.type);
    if (path === undefined) return node(name, 'Marker2D', 'Markers', values, groups);
    // Godot passes over a property that the scene's script lacks.
    const properties = marker.fields.flatMap((field, place) => {
      if (!NODE_PROPERTIES.has(keys[place]!)) return `${keys[place]} = ${fieldText(field, nodeNames, scene.tileSize)}`;
      note(`Every node has a “${keys[place]}” of its own, so in Godot that field is only metadata.`);
      return [];
    });
    return instance(name, path, 'Markers', [...values, ...properties], groups);
  });
}
