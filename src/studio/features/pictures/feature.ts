import { EyeOff, ImageDown, ImagePlus, Lock, Move, Spline, Trash2 } from 'lucide-react';
import { REFERENCE_ID, referenceKind } from '../../../core/editing/pictures/reference.ts';
import { grouped, type Command } from '../../state/command.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { committedLevel, studio, type StudioState } from '../../state/store.ts';
import {
  addReference,
  changeReference,
  importAsPainting,
  placeReference,
  removeReference,
  traceReference,
  withPickedPicture,
} from './actions.ts';
import { receivePictures } from './arriving-pictures.ts';
import { ReferenceOverlay } from './ReferenceOverlay.tsx';
import { ReferenceSection } from './ReferenceSection.tsx';
import { followReference } from './shown-reference.ts';

const PLACE = { menu: 'Level', group: 'parts', submenu: 'Pictures' } as const;

function hasReference(state: StudioState): boolean {
  return committedLevel(state).reference !== undefined;
}

function toggle(
  flag: 'locked' | 'hidden',
  on: string,
  off: string,
): Pick<Command, 'label' | 'enabled' | 'checked' | 'run'> {
  const checked = (state: StudioState): boolean => committedLevel(state).reference?.[flag] ?? false;
  return {
    label: `${on} reference picture`,
    enabled: hasReference,
    checked,
    run: () => changeReference(`${checked(studio()) ? off : on} reference picture`, { [flag]: !checked(studio()) }),
  };
}

const commands: Omit<Command, 'menu' | 'group'>[] = [
  {
    id: 'picture.import',
    label: 'Import as a painting…',
    icon: ImageDown,
    run: () => withPickedPicture(importAsPainting),
  },
  {
    id: 'reference.set',
    label: 'Choose reference picture…',
    icon: ImagePlus,
    run: () => withPickedPicture(addReference),
  },
  {
    id: 'reference.place',
    label: 'Move or resize reference picture',
    icon: Move,
    enabled: (state) => referenceKind.objects(committedLevel(state)).length > 0,
    run: placeReference,
  },
  { id: 'reference.lock', icon: Lock, ...toggle('locked', 'Lock', 'Unlock') },
  { id: 'reference.hide', icon: EyeOff, ...toggle('hidden', 'Hide', 'Show') },
  {
    id: 'reference.trace',
    label: 'Trace reference picture…',
    icon: Spline,
    enabled: hasReference,
    run: traceReference,
  },
  {
    id: 'reference.remove',
    label: 'Remove reference picture',
    icon: Trash2,
    enabled: hasReference,
    run: removeReference,
  },
];

export const picturesFeature: StudioFeature = {
  commands: grouped(PLACE, commands),
  kinds: [referenceKind],
  overlays: [ReferenceOverlay],
  inspector: [
    {
      id: 'reference',
      shows: ({ selection }) => selection.size === 0 || selection.has(REFERENCE_ID),
      Component: ReferenceSection,
    },
  ],
  start() {
    followReference();
    receivePictures();
  },
};
