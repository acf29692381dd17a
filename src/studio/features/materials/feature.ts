import { SwatchBook } from 'lucide-react';
import type { StudioFeature } from '../../state/feature.ts';
import { openMaterialsDialog } from './MaterialsDialog.tsx';

export const materialsFeature: StudioFeature = {
  commands: [
    {
      id: 'materials.edit',
      label: 'Materials…',
      icon: SwatchBook,
      menu: 'Level',
      group: 'parts',
      run: () => openMaterialsDialog(),
    },
  ],
};
