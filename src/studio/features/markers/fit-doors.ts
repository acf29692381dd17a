import { UnfoldVertical } from 'lucide-react';
import { InputError } from '../../../core/base/errors.ts';
import { markerKind } from '../../../core/editing/objects/marker-kind.ts';
import { fittedDoor, WIDEST_DOORWAY } from '../../../core/editing/structure/doorway.ts';
import { hasTrait } from '../../../core/project/marker-traits.ts';
import { describeMarker } from '../../../core/project/names.ts';
import type { Marker } from '../../../core/project/schema/marker.ts';
import type { Command } from '../../state/command.ts';
import { editSelected, selectedOf } from '../../state/selection.ts';
import { committedLevel, studio } from '../../state/store.ts';

function fitted(door: Marker): Marker | undefined {
  return fittedDoor(studio().project, committedLevel(studio()), door);
}

/** A door that is put down in a passage bars it. Anything else stays a point. */
export function fittedIfDoor(marker: Marker): Marker {
  return (hasTrait(marker, 'barrier') && fitted(marker)) || marker;
}

export const fitDoorsCommand: Command = {
  id: 'marker.fit',
  label: 'Fit door to passage',
  menu: 'Arrange',
  group: 'door',
  icon: UnfoldVertical,
  contextual: true,
  enabled: (state) => selectedOf(markerKind, state).some((marker) => hasTrait(marker, 'barrier')),
  run: () =>
    editSelected('Fit door', markerKind, (marker) => {
      const result = hasTrait(marker, 'barrier') ? fitted(marker) : marker;
      if (result) return result;
      throw new InputError(
        `The ${describeMarker(marker)} is not in a passage of up to ${WIDEST_DOORWAY} cells across.`,
      );
    }),
};
