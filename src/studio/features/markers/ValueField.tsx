import { Crosshair, Locate, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { markerLabel } from '../../../core/editing/objects/marker-kind.ts';
import { valueText } from '../../../core/editing/structure/conversions.ts';
import { withAllCopiesExpanded } from '../../../core/generators/placing/copies.ts';
import { offsetIn, pointAt, pointValue } from '../../../core/project/marker-geometry.ts';
import { markerTypeNamed, defaultFieldValue, itemsIn } from '../../../core/project/marker-types.ts';
import { findMarker } from '../../../core/project/references.ts';
import type { FieldValue, MarkerField, Marker } from '../../../core/project/schema/marker.ts';
import { COLOR_PATTERN } from '../../../core/project/schema/settings.ts';
import { committedProject, studio, useStudio } from '../../state/store.ts';
import { IconButton, Button } from '../../widgets/Button.tsx';
import {
  ColorField,
  Field,
  NumberField,
  SelectField,
  SwitchField,
  TextField,
  type Labelled,
  LongTextField,
} from '../../widgets/fields.tsx';
import { MarkerBadge } from './icons.tsx';
import { chooseMarker } from './MarkerFinder.tsx';
import { pickPoint } from './pick-point.ts';
import { showMarker } from './show-marker.ts';

interface ValueFieldProps extends Labelled {
  field: MarkerField;
  /** Undefined where the selected markers differ. */
  value: FieldValue | undefined;
  onChange: (value: FieldValue) => void;
  /** The marker that points are measured from. */
  origin?: Marker;
}

function MarkerReference({ field, label, value, onChange, after: more }: ValueFieldProps): ReactNode {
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
      {field.list
        ? more
        : value !== null && <IconButton icon={X} label={`Clear ${label}`} onClick={() => onChange(null)} />}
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

function LevelReference({ field, label, value, onChange, after }: ValueFieldProps): ReactNode {
  const levels = useStudio((state) => committedProject(state).levels);
  const chosen = value === undefined ? undefined : valueText(value ?? '');
  const missing = chosen && !levels.some(({ id }) => id === chosen) ? [{ id: chosen, name: 'Missing level' }] : [];
  return (
    <SelectField
      label={label}
      after={field.list && after}
      className={missing.length > 0 ? 'input problem' : 'input'}
      value={chosen}
      options={[{ id: '', name: 'None' }, ...missing, ...levels].map(({ id, name }) => ({ value: id, label: name }))}
      onChange={(id) => onChange(id || null)}
    />
  );
}

function PointValue({ label, value, onChange, origin, after }: ValueFieldProps): ReactNode {
  const offset = offsetIn(value);
  const pick = (): void => pickPoint(label, (point) => onChange(pointValue(origin!, point)));
  return (
    <Field label={label} hint="Choose it on the canvas. It moves with its marker." after={after}>
      {(id) => (
        <button id={id} type="button" className="input row" onClick={pick}>
          <Crosshair aria-hidden />
          <span className="truncate">
            {offset ? pointAt(origin!, offset).join(', ') : value === undefined ? 'Mixed' : 'None'}
          </span>
        </button>
      )}
    </Field>
  );
}

function ListValue({ label, after, value, onChange, ...shared }: ValueFieldProps): ReactNode {
  const { field } = shared;
  const items = value === undefined ? [] : itemsIn(value);
  const blank = defaultFieldValue({ ...field, list: false, default: undefined });
  return (
    <>
      <Field label={value === undefined ? `${label} (mixed)` : label} after={after}>
        {(id) => (
          <Button id={id} icon={Plus} aria-label={`Add to ${label}`} onClick={() => onChange([...items, blank])}>
            Add
          </Button>
        )}
      </Field>
      {items.map((item, at) => (
        <OneValue
          key={at}
          {...shared}
          label={`${label} ${at + 1}`}
          value={item}
          onChange={(next) => onChange(items.with(at, next))}
          after={
            <IconButton icon={X} label={`Remove ${label} ${at + 1}`} onClick={() => onChange(items.toSpliced(at, 1))} />
          }
        />
      ))}
    </>
  );
}

export function ValueField(props: ValueFieldProps): ReactNode {
  return props.field.list ? <ListValue {...props} /> : <OneValue {...props} />;
}

/** The control for one value. A value of another type, from a file edited by hand, shows as text. */
function OneValue(props: ValueFieldProps): ReactNode {
  const { field, value, origin: _origin, ...row } = props;
  const text = value === undefined ? undefined : valueText(value ?? '');
  if (field.type === 'marker') return <MarkerReference {...props} />;
  if (field.type === 'level') return <LevelReference {...props} />;
  if (field.type === 'point') return <PointValue {...props} />;
  if (field.type === 'longText') return <LongTextField {...row} value={text} />;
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
