import { Ban, TriangleAlert } from 'lucide-react';
import { isSolid, materialNamed, type MaterialOwner } from '../../../core/project/materials.ts';
import type { Material } from '../../../core/project/schema/material.ts';
import type { Role } from '../../../core/project/schema/shape.ts';
import type { PictureOption } from '../../widgets/PicturePalette.tsx';
import { Swatch } from './Swatch.tsx';

/** What a material is chosen for. */
export type Purpose = Role | 'lining';

/** No material has this name. */
export const NONE = '';

/** Whether it would show: a wall or a lining is rock, and a room or a passage is open. */
export function suits(material: Material, purpose: Purpose): boolean {
  return purpose === 'fill' || isSolid(material) === (purpose === 'wall' || purpose === 'lining');
}

export function optionFor(project: MaterialOwner, name: string): PictureOption {
  if (name === NONE) return { value: name, label: 'None', picture: <Ban aria-hidden /> };
  const material = materialNamed(project, name);
  if (material) return { value: name, label: name, picture: <Swatch material={material} /> };
  return { value: name, label: `${name} (missing)`, picture: <TriangleAlert aria-hidden className="problem" /> };
}
