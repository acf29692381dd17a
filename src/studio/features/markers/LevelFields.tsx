import { Plus, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { addField, withFieldValue } from '../../../core/editing/structure/field-edits.ts';
import { fieldValueOf } from '../../../core/project/marker-types.ts';
import type { FieldValue } from '../../../core/project/schema/marker.ts';
import { edit, editLevel } from '../../state/history.ts';
import { committedLevel, committedProject, useStudio, type StudioState } from '../../state/store.ts';
import { Button, IconButton } from '../../widgets/Button.tsx';
import { addAndName } from '../../widgets/CatalogueDialog.tsx';
import { Dialog, openDialog } from '../../widgets/Dialog.tsx';
import { Section } from '../../widgets/Section.tsx';
import { FieldEditor } from './FieldEditor.tsx';
import { ValueField } from './ValueField.tsx';

function LevelFieldsDialog({ close }: { close: () => void }): ReactNode {
  const fields = useStudio((state) => state.project.levelFields) ?? [];
  const add = (): boolean => edit('Add field', (project) => addField(project, null));
  return (
    <Dialog title="Level fields" className="undoable" width={440} onClose={close}>
      <div className="stack">
        <p className="muted">Every level has these, such as its music. Exports carry their values.</p>
        {fields.map((field, index) => (
          <FieldEditor key={index} typeName={null} field={field} />
        ))}
        <div className="row">
          <Button icon={Plus} onClick={() => addAndName(add, 'fieldset > :first-child > input')}>
            Add field
          </Button>
          <span className="grow" />
          <Button variant="primary" onClick={close}>
            Done
          </Button>
        </div>
      </div>
    </Dialog>
  );
}

export function openLevelFields(): void {
  openDialog((close) => <LevelFieldsDialog close={close} />);
}

/** A prefab is opened like a level, but has no fields. */
export function showsLevelFields(state: StudioState): boolean {
  const { levelFields, levels } = state.project;
  return state.selection.size === 0 && levelFields !== undefined && levels.some(({ id }) => id === state.levelId);
}

export function LevelFieldsSection(): ReactNode {
  const { levelFields = [] } = useStudio(committedProject);
  const level = useStudio(committedLevel);
  const actions = (
    <Button variant="quiet" onClick={openLevelFields}>
      Edit fields…
    </Button>
  );
  return (
    <Section title="Fields" actions={actions}>
      {levelFields.map((field) => {
        const { name } = field;
        const set = (value?: FieldValue): boolean =>
          editLevel(`Change ${name}`, (each) => withFieldValue(each, name, value));
        const reset = Object.hasOwn(level.fields ?? {}, name) && (
          <IconButton icon={RotateCcw} label={`Reset ${name}`} onClick={() => set()} />
        );
        return (
          <ValueField
            key={name}
            label={name}
            field={field}
            value={fieldValueOf(level, field)}
            onChange={set}
            after={reset}
          />
        );
      })}
    </Section>
  );
}
