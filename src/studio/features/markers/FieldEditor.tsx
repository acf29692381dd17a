import { Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  addChoice,
  deleteChoice,
  deleteField,
  isFixedField,
  renameChoice,
  renameField,
  retypeField,
  setFieldDefault,
  type FieldPlace,
} from '../../../core/editing/structure/field-edits.ts';
import { defaultFieldValue, isReference } from '../../../core/project/marker-types.ts';
import { FIELD_TYPES, type MarkerField, PLAIN_FIELD_TYPES } from '../../../core/project/schema/marker.ts';
import { edit } from '../../state/history.ts';
import { IconButton } from '../../widgets/Button.tsx';
import { editOrAsk } from '../../widgets/edit-or-ask.ts';
import { Field, SwitchField } from '../../widgets/fields.tsx';
import { Select, TextInput } from '../../widgets/inputs.tsx';
import { ValueField } from './ValueField.tsx';

const TYPE_LABELS = {
  text: 'Text',
  longText: 'Long text',
  point: 'Point',
  number: 'Number',
  integer: 'Whole number',
  boolean: 'Yes or no',
  choice: 'Choice',
  color: 'Colour',
  marker: 'Marker',
  level: 'Level',
};

function Choices({ place, choices }: { place: FieldPlace; choices: string[] }): ReactNode {
  return (
    <Field label="Choices">
      {(id) => (
        <div className="choices">
          {choices.map((choice, index) => (
            <span key={index} className="row">
              <TextInput
                aria-label={`Choice ${index + 1}`}
                value={choice}
                onChange={(typed) => edit('Rename choice', (project) => renameChoice(project, place, choice, typed))}
              />
              <IconButton
                icon={X}
                label={`Delete choice ${choice}`}
                onClick={() => editOrAsk('Delete choice', (project) => deleteChoice(project, place, choice))}
              />
            </span>
          ))}
          <TextInput
            id={id}
            placeholder="Add a choice"
            value=""
            onChange={(typed) => edit('Add choice', (project) => addChoice(project, place, typed))}
          />
        </div>
      )}
    </Field>
  );
}

export function FieldEditor({ typeName, field }: { typeName: FieldPlace['typeName']; field: MarkerField }): ReactNode {
  const place = { typeName, fieldName: field.name };
  const disabled = isFixedField(place);
  return (
    <fieldset className="field-editor stack" aria-label={`Field ${field.name}`}>
      <div className="row">
        <TextInput
          aria-label="Field name"
          disabled={disabled}
          value={field.name}
          onChange={(typed) => edit('Rename field', (project) => renameField(project, place, typed))}
        />
        <Select
          aria-label="Field type"
          disabled={disabled}
          value={field.type}
          options={(typeName === null ? PLAIN_FIELD_TYPES : FIELD_TYPES).map((value) => ({
            value,
            label: TYPE_LABELS[value],
          }))}
          onChange={(type) => editOrAsk('Change field type', (project) => retypeField(project, place, type))}
        />
        <IconButton
          icon={Trash2}
          label="Delete field"
          disabled={disabled}
          onClick={() => editOrAsk('Delete field', (project) => deleteField(project, place))}
        />
      </div>
      {!disabled && (
        <SwitchField
          label="List"
          hint="It holds any number of values."
          value={field.list ?? false}
          onChange={(list) =>
            editOrAsk('Change field type', (project) => retypeField(project, place, field.type, list))
          }
        />
      )}
      {field.type === 'choice' && <Choices place={place} choices={field.choices ?? []} />}
      {!isReference(field) && field.type !== 'point' && (
        <ValueField
          label="Default"
          field={field}
          value={defaultFieldValue(field)}
          onChange={(value) => edit('Change default', (project) => setFieldDefault(project, place, value))}
        />
      )}
    </fieldset>
  );
}
