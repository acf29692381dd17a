// The material of each brush: what it comes to in this project, and the ways to choose it.
import { isFitting, materialAt } from '../../../core/editing/filling/fill-at.ts';
import { materialNamed, materialsOf, type MaterialOwner } from '../../../core/project/materials.ts';
import type { Material } from '../../../core/project/schema/material.ts';
import type { Point, Role } from '../../../core/project/schema/shape.ts';
import { chooseTool } from '../../commands/pointer.ts';
import { notify } from '../../state/notify.ts';
import { committedLevel, studio } from '../../state/store.ts';
import { suits } from '../materials/choices.tsx';
import { FILL_BRUSHES, setBrush, useBrushes, type FillManner } from './brushes.ts';

function usable(project: MaterialOwner, name: string | undefined, purpose: Role | 'lining'): Material | undefined {
  const material = name === undefined ? undefined : materialNamed(project, name);
  return material && suits(material, purpose) ? material : undefined;
}

/** A brush outlasts a project, and a material may be deleted or changed, so its choice is looked up at each use. */
export function brushMaterial(role: Role, project: MaterialOwner = studio().project): Material | undefined {
  const material = usable(project, useBrushes.getState()[role].material, role);
  return role === 'fill' ? (material ?? materialNamed(project, 'water')) : material;
}

export function brushLining(role: Role, project: MaterialOwner = studio().project): Material | undefined {
  return usable(project, useBrushes.getState()[role].lining, 'lining');
}

function mannerOf(material: Material): FillManner {
  if (isFitting(material)) return 'fitting';
  return material.name === 'planks' || material.name === 'stairs' ? 'walkway' : 'loose';
}

/** Fill keeps a brush for each manner, so that a ladder is straight and the river after it is rough again. */
export function chooseMaterial(role: Role, name: string | undefined): void {
  const material = usable(studio().project, name, role);
  if (role === 'fill' && material) {
    const { fill, laidAside } = useBrushes.getState();
    const manner = mannerOf(material);
    const kept = { ...laidAside, [fill.manner!]: fill };
    useBrushes.setState({ fill: kept[manner] ?? FILL_BRUSHES[manner], laidAside: kept });
  }
  setBrush(role, { material: name });
}

export function chooseNextMaterial(role: Role): void {
  const names = materialsOf(studio().project).flatMap((material) => (suits(material, role) ? material.name : []));
  const choices = role === 'fill' ? names : [undefined, ...names];
  chooseMaterial(role, choices[(choices.indexOf(brushMaterial(role)?.name) + 1) % choices.length]);
}

/** While it is in hand, the next press on the canvas picks up a material. */
export function holdEyedropper(isPicking: boolean): void {
  useBrushes.setState({ isPicking });
}

/** Gives the tool the material at a point. One that it cannot paint with goes to Fill. */
export function pickUpMaterial(role: Role | undefined, point: Point): void {
  holdEyedropper(false);
  const { project, view } = studio();
  const place = view === 'tiles' ? (point.map((each) => Math.floor(each) + 0.5) as Point) : point;
  const found = materialAt(project, committedLevel(studio()), place);
  if (!found) return;
  const material = materialNamed(project, found.name);
  if (!material) return notify(`The project has no material “${found.name}”.`);
  const taker = role && suits(material, role) ? role : 'fill';
  chooseTool(taker);
  chooseMaterial(taker, material.name);
}
