import type { ReactNode } from 'react';
import { hasPoints, shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import { ROLES, type Role, type Shape } from '../../../core/project/schema/shape.ts';
import { editSelected, sharedValue, useSelected } from '../../state/selection.ts';
import { CommandButton } from '../../widgets/Button.tsx';
import { SegmentedField, SliderField } from '../../widgets/fields.tsx';
import { optionsOf } from '../../widgets/inputs.tsx';
import { Section } from '../../widgets/Section.tsx';
import { MaterialFields } from '../materials/MaterialFields.tsx';
import { brushMaterial } from './brush-materials.ts';
import { WIDTH_RANGE } from './brushes.ts';

const KIND_NAMES: Record<Shape['kind'], string> = {
  ellipse: 'Ellipse',
  rect: 'Rectangle',
  polygon: 'Polygon',
  path: 'Path',
};
const SHARE = { min: 0, max: 1, step: 0.05 };

/** A fill with no material would vanish, so it takes the Fill tool's. */
function withRole(shape: Shape, role: Role): Shape {
  return { ...shape, role, ...(role === 'fill' && { material: shape.material ?? brushMaterial(role)!.name }) };
}

export function ShapeSection(): ReactNode {
  const shapes = useSelected(shapeKind);
  const [first] = shapes;
  if (!first) return null;
  const curves = shapes.filter(hasPoints);
  const paths = curves.filter((shape) => shape.kind === 'path');
  const actions = ['shape.reroll', 'edit.duplicate', 'edit.delete'].map((id) => (
    <CommandButton key={id} command={id} />
  ));
  return (
    <Section
      title={shapes.length > 1 ? `${shapes.length.toLocaleString('en')} shapes` : KIND_NAMES[first.kind]}
      actions={actions}
    >
      <SegmentedField
        label="Role"
        options={optionsOf(ROLES)}
        value={sharedValue(shapes, ({ role }) => role)}
        onChange={(role) => editSelected('Change role', shapeKind, (shape) => withRole(shape, role))}
      />
      <MaterialFields shapes={shapes} />
      {paths.length > 0 && (
        <SliderField
          label="Width"
          {...WIDTH_RANGE}
          value={sharedValue(paths, ({ width }) => width)}
          onChange={(width) =>
            editSelected('Change width', shapeKind, (shape) => (shape.kind === 'path' ? { ...shape, width } : shape))
          }
        />
      )}
      <SliderField
        label="Roughness"
        {...SHARE}
        value={sharedValue(shapes, ({ roughness }) => roughness)}
        onChange={(roughness) => editSelected('Change roughness', shapeKind, (shape) => ({ ...shape, roughness }))}
      />
      {curves.length > 0 && (
        <SliderField
          label="Smoothing"
          {...SHARE}
          value={sharedValue(curves, ({ smoothing }) => smoothing)}
          onChange={(smoothing) =>
            editSelected('Change smoothing', shapeKind, (shape) => (hasPoints(shape) ? { ...shape, smoothing } : shape))
          }
        />
      )}
    </Section>
  );
}
