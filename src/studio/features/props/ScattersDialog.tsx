import { Plus, RotateCcw, Trash2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  declareScatter,
  deleteScatter,
  isBuiltInScatter,
  renameScatter,
} from '../../../core/editing/dressing/definitions.ts';
import { countDressedWith } from '../../../core/editing/structure/dressing-losses.ts';
import { counted, freeName } from '../../../core/project/names.ts';
import { scattersOf } from '../../../core/project/props.ts';
import { scatterPartSchema, type Scatter, type ScatterPart } from '../../../core/project/schema/dressing.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import { edit } from '../../state/history.ts';
import { studio, useStudio } from '../../state/store.ts';
import { Button, IconButton } from '../../widgets/Button.tsx';
import { CatalogueDialog } from '../../widgets/CatalogueDialog.tsx';
import { openDialog } from '../../widgets/Dialog.tsx';
import { editOrAsk } from '../../widgets/edit-or-ask.ts';
import { Field, SelectField, SliderField, TextField } from '../../widgets/fields.tsx';
import { NumberInput, Select } from '../../widgets/inputs.tsx';
import { PicturePicker } from '../../widgets/PicturePalette.tsx';
import { Tooltip } from '../../widgets/Tooltip.tsx';
import { spriteOptions } from './PropLibrary.tsx';
import { ScatterPicture, ScatterSample } from './ScatterPicture.tsx';
import { SpritePicture } from './SpritePicture.tsx';
import { TintField } from './TraitFields.tsx';

const PLACES = [
  { value: 'floor', label: 'Open floor, or the ground' },
  { value: 'walls', label: 'Along walls' },
  { value: 'shores', label: 'On shores' },
  { value: 'ceiling', label: 'Ceilings, from the side' },
] as const;
const VIEWS = [
  { value: 'both', label: 'Both views' },
  { value: 'top', label: 'From the top' },
  { value: 'side', label: 'From the side' },
] as const;
const NEW_PART = scatterPartSchema.parse({ sprites: ['rocks'] });

/** `onChange` gets nothing to remove the part. */
function PartEditor({ part, onChange }: { part: ScatterPart; onChange: (part?: ScatterPart) => void }): ReactNode {
  const sprites = useStudio(({ project }) => project.sprites);
  const change = (changes: Partial<ScatterPart>): void => onChange({ ...part, ...changes });
  const [least, most] = part.scale;
  const scale = { className: 'input short', min: 0.1, max: 4, step: 0.1 };
  return (
    <fieldset className="stack scatter-part" aria-label={`Part: ${part.sprites.join(', ')}`}>
      <div className="row">
        <div className="row grow scatter-sprites">
          {part.sprites.map((name, at) => (
            <Tooltip key={`${name} ${at}`} text={`Remove ${name}`}>
              <button
                type="button"
                className="palette-picture"
                aria-label={`Remove ${name}`}
                data-destroys
                onClick={() => change({ sprites: part.sprites.toSpliced(at, 1) })}
              >
                <SpritePicture name={name} />
              </button>
            </Tooltip>
          ))}
          {part.sprites.length < LIMITS.scatterParts && (
            <PicturePicker
              compact
              label="Sprites"
              value=""
              options={[{ value: '', label: 'add one', picture: <Plus aria-hidden /> }, ...spriteOptions({ sprites })]}
              onChange={(name) => name && change({ sprites: [...part.sprites, name] })}
            />
          )}
        </div>
        <IconButton icon={X} label="Remove part" onClick={() => onChange()} />
      </div>
      <SelectField
        label="Where"
        options={PLACES}
        value={part.where}
        onChange={(where) => change({ where })}
        after={
          <Select
            aria-label="In which view"
            options={VIEWS}
            value={part.view ?? 'both'}
            onChange={(view) => change({ view: view === 'both' ? undefined : view })}
          />
        }
      />
      <SliderField
        label="Density"
        hint="The chance of a prop in each cell that suits."
        min={0}
        max={1}
        step={0.01}
        value={part.density}
        onChange={(density) => change({ density })}
      />
      <SliderField
        label="Clumping"
        hint="How far they gather in patches."
        min={0}
        max={1}
        step={0.05}
        value={part.clumping}
        onChange={(clumping) => change({ clumping })}
      />
      <Field label="Scale">
        {(id) => (
          <>
            <NumberInput
              id={id}
              {...scale}
              value={least}
              onChange={(low) => change({ scale: [low, Math.max(low, most)] })}
            />
            to
            <NumberInput
              aria-label="Largest scale"
              {...scale}
              value={most}
              onChange={(high) => change({ scale: [Math.min(least, high), high] })}
            />
          </>
        )}
      </Field>
      <TintField value={part.tint} onChange={(tint) => change({ tint })} />
    </fieldset>
  );
}

function ScatterEditor({ scatter }: { scatter: Scatter }): ReactNode {
  const project = useStudio((state) => state.project);
  const { name, parts } = scatter;
  const isBuiltIn = isBuiltInScatter(name);
  const setParts = (changed: ScatterPart[]): boolean =>
    edit('Change dressing', (before) => declareScatter(before, name, { parts: changed }));
  const removal = isBuiltIn ? 'Reset dressing' : 'Delete dressing';
  return (
    <>
      <TextField
        label="Name"
        name="dressing"
        disabled={isBuiltIn}
        value={name}
        onChange={(typed) => edit('Rename dressing', (before) => renameScatter(before, name, typed))}
        after={
          <IconButton
            icon={isBuiltIn ? RotateCcw : Trash2}
            label={removal}
            disabled={!project.scatters?.includes(scatter)}
            onClick={() => editOrAsk(removal, (before) => deleteScatter(before, name))}
          />
        }
      />
      <p className="muted field-note">
        It dresses {counted(countDressedWith(project, name), 'shape')}.{' '}
        {isBuiltIn && 'It is built in: this project can change it, but not its name.'}
      </p>
      <ScatterSample name={name} />
      {parts.map((part, at) => (
        <PartEditor
          key={at}
          part={part}
          onChange={(changed) => setParts(changed ? parts.with(at, changed) : parts.toSpliced(at, 1))}
        />
      ))}
      <Button icon={Plus} disabled={parts.length >= LIMITS.scatterParts} onClick={() => setParts([...parts, NEW_PART])}>
        Add part
      </Button>
    </>
  );
}

function ScattersDialog({ first, close }: { first?: string; close: (shown: string) => void }): ReactNode {
  const scatters = scattersOf({ scatters: useStudio(({ project }) => project.scatters) });
  // By place, so that it stays chosen through a rename.
  const placeOf = (wanted?: string): number =>
    Math.max(
      0,
      scatters.findIndex(({ name }) => name === wanted),
    );
  const [place, setPlace] = useState(() => placeOf(first));
  const scatter = scatters[place] ?? scatters.at(-1)!;
  const add = (): void => {
    const name = freeName('dressing', scatters);
    if (edit('Add dressing', (before) => declareScatter(before, name, { parts: [NEW_PART] })))
      setPlace(scatters.length);
  };
  const entries = scatters.map((each) => ({
    value: each.name,
    label: each.name,
    picture: (
      <span className="palette-picture">
        <ScatterPicture scatter={each} />
      </span>
    ),
  }));
  return (
    <CatalogueDialog
      title="Dressings"
      listLabel="Dressings"
      entries={entries}
      value={scatter.name}
      onChange={(name) => setPlace(placeOf(name))}
      add={{ label: 'Add dressing', run: add }}
      onClose={() => close(scatter.name)}
    >
      <ScatterEditor scatter={scatter} />
    </CatalogueDialog>
  );
}

/** `onMade` hears of a dressing that was made here and shown last. */
export function openScattersDialog(first?: string, onMade?: (name: string) => void): void {
  const known = scattersOf(studio().project);
  openDialog((close) => (
    <ScattersDialog
      first={first}
      close={(shown) => {
        close();
        if (!known.some(({ name }) => name === shown)) onMade?.(shown);
      }}
    />
  ));
}
