import { RotateCcw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { sameValue } from '../../../core/base/same-value.ts';
import { markerKind } from '../../../core/editing/objects/marker-kind.ts';
import { fieldHolding, withFieldValue } from '../../../core/editing/structure/field-edits.ts';
import { retypeMarkers, typesInUse } from '../../../core/editing/structure/type-edits.ts';
import { hasTrait } from '../../../core/project/marker-traits.ts';
import { fieldValueOf, markerTypeNamed } from '../../../core/project/marker-types.ts';
import type { Marker, MarkerField, MarkerType, FieldValue } from '../../../core/project/schema/marker.ts';
import { editSelected, sharedValue, useSelected } from '../../state/selection.ts';
import { committedProject, studio, useStudio } from '../../state/store.ts';
import { Button, CommandButton, IconButton } from '../../widgets/Button.tsx';
import { editOrAsk } from '../../widgets/edit-or-ask.ts';
import { SelectField, TextField } from '../../widgets/fields.tsx';
import { optionsOf } from '../../widgets/inputs.tsx';
import { Section } from '../../widgets/Section.tsx';
import { formOf, FORMS, takesPoints, withForm } from './forms.ts';
import { openTypesDialog } from './TypesDialog.tsx';
import { ValueField } from './ValueField.tsx';

function changeType(type: string): void {
  editOrAsk('Change marker type', (project) => retypeMarkers(project, studio().selection, type));
}

function FormField({ markers }: { markers: Marker[] }): ReactNode {
  const mayBeLines = markers.every((marker) => takesPoints(marker.type) || marker.points);
  return (
    <SelectField
      label="Form"
      value={sharedValue(markers, formOf)}
      options={optionsOf(FORMS.slice(0, mayBeLines ? undefined : 2))}
      onChange={(form) => editSelected('Change form', markerKind, (marker) => withForm(marker, form))}
    />
  );
}

/** Lists and points are the same if they say the same. */
function sharedFieldValue([first, ...others]: Marker[], field: MarkerField): FieldValue | undefined {
  const value = fieldValueOf(first!, field);
  return others.every((marker) => sameValue(fieldValueOf(marker, field), value)) ? value : undefined;
}

/** The type's fields, then any that the markers hold without their type declaring them. */
function Values({ markers, type }: { markers: Marker[]; type: MarkerType }): ReactNode {
  const held = new Map(markers.flatMap(({ fields }) => Object.entries(fields)));
  const extras = [...held]
    .filter(([name]) => !type.fields.some((field) => field.name === name))
    .map(([name, value]) => fieldHolding(name, value));
  const row = (field: MarkerField): ReactNode => {
    const set = (value?: Marker['fields'][string]): void =>
      editSelected(`Change ${field.name}`, markerKind, (marker) => withFieldValue(marker, field.name, value));
    const [icon, verb] = extras.includes(field) ? [Trash2, 'Remove'] : [RotateCcw, 'Reset'];
    const value = sharedFieldValue(markers, field);
    const after = held.has(field.name) && (
      <IconButton icon={icon} label={`${verb} ${field.name}`} onClick={() => set()} />
    );
    if (value && typeof value === 'object' && extras.includes(field)) {
      return (
        <TextField
          key={field.name}
          label={field.name}
          after={after}
          readOnly
          value={JSON.stringify(value)}
          onChange={set}
        />
      );
    }
    return (
      <ValueField
        key={field.name}
        label={field.name}
        field={field}
        value={value}
        onChange={set}
        after={after}
        origin={markers[0]}
      />
    );
  };
  const edit = (
    <Button variant="quiet" onClick={() => openTypesDialog(type.name)}>
      Edit type…
    </Button>
  );
  return (
    <Section title="Fields" actions={edit}>
      {[...type.fields, ...extras].map(row)}
      {type.fields.length + extras.length === 0 && <p className="muted">The type “{type.name}” has no fields.</p>}
    </Section>
  );
}

export function MarkerSection(): ReactNode {
  const markers = useSelected(markerKind);
  const project = useStudio(committedProject);
  if (markers.length === 0) return null;
  const typeName = sharedValue(markers, ({ type }) => type);
  return (
    <div key={markers[0]!.id}>
      <Section title={markers.length === 1 ? 'Marker' : `${markers.length.toLocaleString('en')} markers`}>
        <SelectField
          label="Type"
          value={typeName}
          options={typesInUse(project).map(({ name }) => ({ value: name, label: name }))}
          onChange={changeType}
        />
        <TextField
          label="Name"
          value={sharedValue(markers, ({ name }) => name)}
          onChange={(name) => editSelected('Rename marker', markerKind, (marker) => ({ ...marker, name }))}
        />
        <FormField markers={markers} />
        {typeName !== undefined && hasTrait({ type: typeName }, 'barrier') && (
          <CommandButton command="marker.fit">Fit to passage</CommandButton>
        )}
      </Section>
      {typeName !== undefined && <Values markers={markers} type={markerTypeNamed(project, typeName)} />}
    </div>
  );
}
