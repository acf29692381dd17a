import { markerPose, storedBox, uprightFrame } from '../../generators/placing/poses.ts';
import type { Box } from '../../project/collections.ts';
import { createId } from '../../project/create.ts';
import { relinkMarker } from '../../project/references.ts';
import { markerSchema, type Marker } from '../../project/schema/marker.ts';
import { replaceById } from './lists.ts';
import type { ObjectKind } from './object-kind.ts';

export { storedBox, uprightFrame };

/** It stores no field until one is set, so it follows its type's defaults. */
export function createMarker(type: string, box: Box): Marker {
  return markerSchema.parse({ id: createId(), type, ...storedBox(box) });
}

export function markerLabel({ name, type }: Marker): string {
  return name || type;
}

export const markerKind: ObjectKind<Marker> = {
  name: 'marker',
  height: 1,
  objects: (level) => level.markers,
  replace: (level, replacements) => ({ ...level, markers: replaceById(level.markers, replacements) }),
  ...markerPose,
  copying: {
    schema: markerSchema,
    insert: (level, markers) => ({ ...level, markers: level.markers.concat(markers) }),
    relink: relinkMarker,
  },
};
