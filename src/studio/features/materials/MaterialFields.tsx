import type { ReactNode } from 'react';
import { shapeKind } from '../../../core/editing/objects/shape-kind.ts';
import { materialNamed } from '../../../core/project/materials.ts';
import { opensRock, type Shape } from '../../../core/project/schema/shape.ts';
import { editSelected, sharedValue } from '../../state/selection.ts';
import { useStudio } from '../../state/store.ts';
import { Button } from '../../widgets/Button.tsx';
import { Field } from '../../widgets/fields.tsx';
import { sentenceCase } from '../../widgets/inputs.tsx';
import { NONE, suits, type Purpose } from './choices.tsx';
import { MaterialPicker } from './MaterialPicker.tsx';
import { openMaterialsDialog } from './MaterialsDialog.tsx';

type Key = 'material' | 'lining';

function withName(shape: Shape, key: Key, name: string | undefined): Shape {
  const { [key]: _old, ...bare } = shape;
  return (name === undefined ? bare : { ...shape, [key]: name }) as Shape;
}

function NameField({ name: key, shapes }: { name: Key; shapes: Shape[] }): ReactNode {
  const owner = { materials: useStudio(({ project }) => project.materials) };
  const purposeOf = ({ role }: Shape): Purpose => (key === 'lining' ? key : role);
  const lacking = shapes.find((shape) => shape[key] !== undefined && !materialNamed(owner, shape[key]))?.[key];
  const isHidden = (shape: Shape): boolean => {
    const material = materialNamed(owner, shape[key] ?? NONE);
    return material !== undefined && !suits(material, purposeOf(shape));
  };
  const hidden = shapes.find(isHidden);
  const change = (name: string | undefined): void =>
    editSelected(`Change ${key}`, shapeKind, (shape) =>
      key === 'material' || opensRock(shape) ? withName(shape, key, name) : shape,
    );
  return (
    <>
      <Field label={sentenceCase(key)}>
        {(id) => (
          <MaterialPicker
            id={id}
            purposes={[...new Set(shapes.map(purposeOf))]}
            value={sharedValue(shapes, (shape) => shape[key] ?? NONE)}
            onChange={change}
          />
        )}
      </Field>
      {lacking !== undefined && (
        <div className="row material-note">
          <p className="problem grow">The project has no material “{lacking}”.</p>
          <Button onClick={() => openMaterialsDialog(lacking)}>Mend…</Button>
        </div>
      )}
      {hidden && (
        <p className="muted material-note">
          “{hidden[key]}” does not show {key === 'lining' ? 'as a lining' : `in a ${hidden.role}`}, since it is{' '}
          {key === 'material' && opensRock(hidden) ? 'solid' : 'not solid'}.
        </p>
      )}
    </>
  );
}

/** The inspector's rows for what the selected shapes are made of. */
export function MaterialFields({ shapes }: { shapes: Shape[] }): ReactNode {
  const openings = shapes.filter(opensRock);
  return (
    <>
      <NameField name="material" shapes={shapes} />
      {openings.length > 0 && <NameField name="lining" shapes={openings} />}
    </>
  );
}
