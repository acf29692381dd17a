import { Plus, Redo2, Trash2, Undo2 } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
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
import { edit, redo, undo } from '../../state/history.ts';
import { useStudio } from '../../state/store.ts';
import { Button, IconButton } from '../../widgets/Button.tsx';
import { Dialog, openDialog } from '../../widgets/Dialog.tsx';
import { editOrAsk } from '../../widgets/edit-or-ask.ts';
import { ColorField, Field, TextField } from '../../widgets/fields.tsx';
import { chooseType, chosenAmong, followChosenType, useChosenType } from './chosen-type.ts';
import { FieldEditor } from './FieldEditor.tsx';
import { iconName, MARKER_ICONS, MarkerBadge } from './icons.tsx';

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
      <p className="muted type-note">
        {counted(count, 'marker')}.{' '}
        {isBuiltIn(name) && 'This type is built in: it can be extended, but keeps its name.'}
        {!isDeclared(project, name) && 'The project does not declare this type. Changing it here does.'}
      </p>
      <ColorField label="Colour" value={type.color} onChange={(color) => change('Change marker colour', { color })} />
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
  const { project, past, future } = useStudio();
  const types = typesInUse(project);
  const chosen = chosenAmong(types, useChosenType());
  const editor = useRef<HTMLDivElement>(null);
  useEffect(followChosenType, []);

  /** What is added gets a stand-in name, which is left ready to type over. */
  const addAndName = (add: () => void, nameInputs: string): void => {
    flushSync(add);
    const input = [...editor.current!.querySelectorAll<HTMLInputElement>(nameInputs)].at(-1);
    input?.focus();
    input?.select();
  };
  const addType = (): void => {
    const name = freeName('marker', types);
    const color = NEW_COLORS[project.markerTypes.length % NEW_COLORS.length]!;
    edit('Add marker type', (before) => declareType(before, name, { color }));
    chooseType(name);
  };
  const addFieldToChosen = (): boolean => edit('Add field', (before) => addField(before, chosen.name));
  const footer = (
    <>
      <IconButton icon={Undo2} label="Undo" disabled={past.length === 0} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" disabled={future.length === 0} onClick={redo} />
      <Button variant="primary" onClick={close}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Marker types" width={740} footer={footer} onClose={close}>
      <div className="types-dialog">
        <div className="stack">
          <RadioGroup.Root className="type-list" aria-label="Types" value={chosen.name} onValueChange={chooseType}>
            {types.map((type) => (
              <RadioGroup.Item
                key={type.name}
                value={type.name}
                className="list-row marker-row"
                data-current={type === chosen}
              >
                <MarkerBadge type={type} />
                <span className="truncate">{type.name}</span>
              </RadioGroup.Item>
            ))}
          </RadioGroup.Root>
          <Button icon={Plus} onClick={() => addAndName(addType, '[name=type]')}>
            Add type
          </Button>
        </div>
        <div ref={editor} className="stack type-editor">
          <TypeEditor
            type={chosen}
            onAddField={() => addAndName(addFieldToChosen, 'fieldset > :first-child > input')}
          />
        </div>
      </div>
    </Dialog>
  );
}

export function openTypesDialog(typeName?: string): void {
  if (typeName !== undefined) chooseType(typeName);
  openDialog((close) => <TypesDialog close={close} />);
}
