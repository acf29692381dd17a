import type { Point } from '../../project/schema/shape.ts';
import { isPoint, type SceneMarker, type Scene, type SceneField } from '../../scene/layers/scene.ts';
import type { Note } from '../exporter/file.ts';
import { KARST_ID, iidOf, fieldsWithLine, withExtraFields } from '../exporter/identity.ts';
import { identifiers } from '../exporter/names.ts';
import { ENTITY_DEFAULTS } from './ldtk-defaults.ts';
import {
  defineFields,
  fieldDefinitionJson,
  fieldsJson,
  itemsOfField,
  type FieldDefinition,
  type FieldHome,
  type NextUid,
} from './ldtk-fields.ts';

/** The field that tells a point from a rectangle one cell large, in a type that has both points and rectangles. */
export const KARST_POINT = 'karst_point';

interface EntityDefinition {
  identifier: string;
  uid: number;
  color: string;
  resizable: boolean;
  pivot: Point;
  fields: FieldDefinition[];
}

/** Its name first and its id last, each renamed if the user has taken that name. */
function fieldsOf(marker: SceneMarker, resizable: boolean): SceneField[] {
  const own: SceneField[] = [
    { name: 'name', type: 'text', value: marker.name },
    ...(resizable && isPoint(marker) ? [{ name: KARST_POINT, type: 'boolean', value: true } as const] : []),
    { name: KARST_ID, type: 'text', value: marker.id },
  ];
  const all = withExtraFields(fieldsWithLine(marker), own);
  const [name] = all.splice(-own.length, 1);
  return [name!, ...all];
}

/** Of its pivot, in pixels. */
function placeOf({ x, y, width, height, pivot = [0.5, 0.5] }: SceneMarker, tileSize: number): Point {
  return [(x + (pivot[0] - 0.5) * width) * tileSize, (y + (pivot[1] - 0.5) * height) * tileSize];
}

/** An entity for each marker type in use, by the type's name. */
export function defineEntities(scenes: readonly Scene[], nextUid: NextUid, note: Note): Map<string, EntityDefinition> {
  for (const { name, markers, tileSize } of scenes) {
    const lengths = markers.flatMap((marker) => [
      ...placeOf(marker, tileSize),
      marker.width * tileSize,
      marker.height * tileSize,
    ]);
    if (!lengths.every(Number.isInteger)) note(`LDtk rounds the markers of “${name}” to whole pixels.`);
  }
  const ids = new Set(scenes.map(({ id }) => id));
  for (const field of scenes.flatMap(({ markers }) => markers.flatMap(({ fields }) => fields.flatMap(itemsOfField)))) {
    if (field.type === 'marker' && field.elsewhere && !ids.has(field.elsewhere.id))
      note(
        `A field “${field.name}” refers to a marker in “${field.elsewhere.stem}”, which is not exported, so it is left empty.`,
      );
  }
  const byType = [
    ...Map.groupBy(
      scenes.flatMap(({ markers }) => markers),
      ({ type }) => type,
    ),
  ];
  const names = identifiers(byType.map(([type]) => type));
  return new Map(
    byType.map(([type, markers], index) => {
      if (names[index] !== type) note(`In LDtk, the marker type “${type}” is “${names[index]}”.`);
      const { color, pivot = [0.5, 0.5] } = markers[0]!;
      const look = { color, pivot, resizable: !markers.every(isPoint) };
      return [
        type,
        {
          identifier: names[index]!,
          uid: nextUid(),
          ...look,
          fields: defineFields(
            markers.flatMap((marker) => fieldsOf(marker, look.resizable)),
            nextUid,
            note,
          ),
        },
      ];
    }),
  );
}

export function entityDefinitionJson(
  { identifier, uid, color, resizable, pivot: [pivotX, pivotY], fields }: EntityDefinition,
  size: number,
): object {
  const fieldDefs = fields.map(fieldDefinitionJson);
  const look = { color, renderMode: resizable ? 'Rectangle' : 'Ellipse', resizableX: resizable, resizableY: resizable };
  return { identifier, uid, width: size, height: size, ...look, ...ENTITY_DEFAULTS, pivotX, pivotY, fieldDefs };
}

/** Where a scene's entities live. */
export interface EntityHome extends FieldHome {
  place: { worldX: number; worldY: number };
  /** The size of a point, as in the definitions. */
  pointSize: number;
}

export function entityJson(definition: EntityDefinition, marker: SceneMarker, home: EntityHome): object {
  const { tileSize } = home.scene;
  const [x, y] = placeOf(marker, tileSize).map(Math.round) as Point;
  const extent = (cells: number): number =>
    isPoint(marker) ? home.pointSize : Math.max(1, Math.round(cells * tileSize));
  return {
    __identifier: definition.identifier,
    __grid: [Math.floor(x / tileSize), Math.floor(y / tileSize)],
    __pivot: definition.pivot,
    __tags: [],
    __tile: null,
    __smartColor: definition.color,
    __worldX: home.place.worldX + x,
    __worldY: home.place.worldY + y,
    iid: iidOf('marker', home.scene.id, marker.id),
    width: extent(marker.width),
    height: extent(marker.height),
    defUid: definition.uid,
    px: [x, y],
    fieldInstances: fieldsJson(definition.fields, fieldsOf(marker, definition.resizable), home),
  };
}
