import { Locate, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { markerLabel } from '../../../core/editing/objects/marker-kind.ts';
import { valueText } from '../../../core/editing/structure/conversions.ts';
import { withAllCopiesExpanded } from '../../../core/generators/placing/copies.ts';
import { markerTypeNamed } from '../../../core/project/marker-types.ts';
import { findMarker } from '../../../core/project/references.ts';
import type { FieldValue, MarkerField } from '../../../core/project/schema/marker.ts';
import { COLOR_PATTERN } from '../../../core/project/schema/settings.ts';
import { committedProject, studio, useStudio } from '../../state/store.ts';
import { IconButton } from '../../widgets/Button.tsx';
import {
  ColorField,
  Field,
  NumberField,
  SelectField,
  SwitchField,
  TextField,
  type Labelled,
} from '../../widgets/fields.tsx';
import { MarkerBadge } from './icons.tsx';
import { chooseMarker } from './MarkerFinder.tsx';
import { showMarker } from './show-marker.ts';

interface ValueFieldProps extends Labelled {
  field: MarkerField;
  /** Undefined where the selected markers differ. */
  value: FieldValue | undefined;
  onChange: (value: FieldValue) => void;
}

function MarkerReference({ field, label, value, onChange }: ValueFieldProps): ReactNode {
  const project = useStudio(committedProject);
  const target = value ? findMarker(withAllCopiesExpanded(project), value) : undefined;
  const absence = value === undefined ? 'Mixed' : value ? 'Missing marker' : 'None';
  const choose = (): void =>
    chooseMarker({
      title: `Choose a marker for “${field.name}”`,
      likelyType: field.name,
      without: studio().selection,
      onChoose: (_level, marker) => onChange(marker.id),
    });
  const after = (
    <>
      {target && (
        <IconButton icon={Locate} label={`Go to ${label}`} onClick={() => showMarker(target.level, target.marker)} />
      )}
      {value !== null && <IconButton icon={X} label={`Clear ${label}`} onClick={() => onChange(null)} />}
    </>
  );
  return (
    <Field label={label} hint={target && `In ${target.level.name}`} after={after}>
      {(id) => (
        <button
          id={id}
          type="button"
          className="input row"
          aria-haspopup="dialog"
          aria-describedby={`${id}-target`}
          onClick={choose}
        >
          {target && <MarkerBadge type={markerTypeNamed(project, target.marker.type)} />}
          <span id={`${id}-target`} className={`truncate ${value && !target ? 'problem' : ''}`}>
            {target ? markerLabel(target.marker) : absence}
          </span>
        </button>
      )}
    </Field>
  );
}

function LevelReference({ label, value, onChange }: ValueFieldProps): ReactNode {
  const levels = useStudio((state) => committedProject(state).levels);
  const chosen = value === undefined ? undefined : valueText(value ?? '');
  const missing = chosen && !levels.some(({ id }) => id === chosen) ? [{ id: chosen, name: 'Missing level' }] : [];
  return (
    <SelectField
      label={label}
      className={missing.length > 0 ? 'input problem' : 'input'}
      value={chosen}
      options={[{ id: '', name: 'None' }, ...missing, ...levels].map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(id) => onChange(id || null)}
    />
  );
}

/** The control for one field's value. A value of another type, from a file edited by hand, shows as text. */
export function ValueField(props: ValueFieldProps): ReactNode {
  const { field, value, ...row } = props;
  const text = value === undefined ? undefined : valueText(value ?? '');
  if (field.type === 'marker') return <MarkerReference {...props} />;
  if (field.type === 'level') return <LevelReference {...props} />;
  if (field.type === 'boolean') return <SwitchField {...row} value={value === true} />;
  if (field.type === 'color' && (text === undefined || COLOR_PATTERN.test(text)))
    return <ColorField {...row} value={text ?? '#808080'} />;
  if (field.type === 'text' || field.type === 'color') return <TextField {...row} value={text} />;
  if (field.type === 'number' || field.type === 'integer') {
    return (
      <NumberField
        {...row}
        integer={field.type === 'integer'}
        value={typeof value === 'number' ? value : undefined}
        placeholder={text ?? 'Mixed'}
      />
    );
  }
  return (
    <SelectField
      {...row}
      value={text}
      options={(field.choices ?? []).map((choice) => ({ value: choice, label: choice }))}
    />
  );
}
