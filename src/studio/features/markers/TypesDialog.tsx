import { Plus, Trash2 } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import { addField } from '../../../core/editing/structure/field-edits.ts';
import {
  declareType,
  deleteType,
  isBuiltIn,
  markersOfType,
  renameType,
  typesInUse,
} from '../../../core/editing/structure/type-edits.ts';
import { isDeclared } from '../../../core/project/marker-types.ts';
import { counted, freeName } from '../../../core/project/names.ts';
import type { MarkerType } from '../../../core/project/schema/marker.ts';
import { edit } from '../../state/history.ts';
import { useStudio } from '../../state/store.ts';
import { Button, IconButton } from '../../widgets/Button.tsx';
import { addAndName, CatalogueDialog } from '../../widgets/CatalogueDialog.tsx';
import { openDialog } from '../../widgets/Dialog.tsx';
import { editOrAsk } from '../../widgets/edit-or-ask.ts';
import { ColorField, Field, TextField } from '../../widgets/fields.tsx';
import { chooseType, chosenAmong, followChosenType, useChosenType } from './chosen-type.ts';
import { FieldEditor } from './FieldEditor.tsx';
import { iconName, MARKER_ICONS, MarkerBadge } from './icons.tsx';
import { SceneField } from './SceneField.tsx';

const TypePicture = lazy(() => import('./TypePicture.tsx'));

const NEW_COLORS = ['#f472b6', '#a3e635', '#818cf8', '#d6a477', '#38bdf8'];

function TypeEditor({ type, onAddField }: { type: MarkerType; onAddField: () => void }): ReactNode {
  const project = useStudio((state) => state.project);
  const { name } = type;
  const change = (label: string, changes: Partial<MarkerType>): boolean =>
    edit(label, (before) => declareType(before, name, changes));
  const rename = (typed: string): boolean => edit('Rename marker type', (before) => renameType(before, name, typed));
  const remove = (
    <IconButton
      icon={Trash2}
      label="Delete type"
      disabled={isBuiltIn(name) || !isDeclared(project, name)}
      onClick={() => editOrAsk('Delete marker type', (before) => deleteType(before, name))}
    />
  );
  const count = markersOfType(project, name).length;
  return (
    <>
      <TextField
        label="Type name"
        name="type"
        disabled={isBuiltIn(name)}
        value={name}
        onChange={rename}
        after={remove}
      />
      <p className="muted field-note">
        {counted(count, 'marker')}.{' '}
        {isBuiltIn(name) && 'This type is built in: it can be extended, but keeps its name.'}
        {!isDeclared(project, name) && 'The project does not declare this type. Changing it here does.'}
      </p>
      <ColorField label="Colour" value={type.color} onChange={(color) => change('Change marker colour', { color })} />
      <Suspense>
        <TypePicture value={type.sprite} onChange={(sprite) => change('Change marker picture', { sprite })} />
      </Suspense>
      <Field label="Icon">
        {() => (
          <RadioGroup.Root
            className="badge-choice icon-choice"
            aria-label="Icon"
            value={iconName(type)}
            onValueChange={(icon) => change('Change marker icon', { icon })}
          >
            {[...MARKER_ICONS].map(([icon, Icon]) => (
              <RadioGroup.Item key={icon} value={icon} aria-label={icon} title={icon}>
                <Icon aria-hidden />
              </RadioGroup.Item>
            ))}
          </RadioGroup.Root>
        )}
      </Field>
      <SceneField value={type.scene} onChange={(scene) => change('Change Godot scene', { scene })} />
      <div className="section-head">
        <h3 className="grow">Fields</h3>
        <Button icon={Plus} onClick={onAddField}>
          Add field
        </Button>
      </div>
      {type.fields.map((field, index) => (
        <FieldEditor key={index} typeName={name} field={field} />
      ))}
    </>
  );
}

function TypesDialog({ close }: { close: () => void }): ReactNode {
  const project = useStudio((state) => state.project);
  const types = typesInUse(project);
  const chosen = chosenAmong(types, useChosenType());
  useEffect(followChosenType, []);

  const addType = (): void => {
    const name = freeName('marker', types);
    const color = NEW_COLORS[project.markerTypes.length % NEW_COLORS.length]!;
    edit('Add marker type', (before) => declareType(before, name, { color }));
    chooseType(name);
  };
  const addFieldToChosen = (): boolean => edit('Add field', (before) => addField(before, chosen.name));
  return (
    <CatalogueDialog
      title="Marker types"
      listLabel="Types"
      entries={types.map((type) => ({ value: type.name, label: type.name, picture: <MarkerBadge type={type} /> }))}
      value={chosen.name}
      onChange={chooseType}
      add={{ label: 'Add type', run: addType }}
      onClose={close}
    >
      <TypeEditor type={chosen} onAddField={() => addAndName(addFieldToChosen, 'fieldset > :first-child > input')} />
    </CatalogueDialog>
  );
}

export function openTypesDialog(typeName?: string): void {
  if (typeName !== undefined) chooseType(typeName);
  openDialog((close) => <TypesDialog close={close} />);
}
