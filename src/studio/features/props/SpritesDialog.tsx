import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { clamp } from '../../../core/base/math.ts';
import { changeSprite, deleteSprite, renameSprite } from '../../../core/editing/dressing/definitions.ts';
import { spriteUses } from '../../../core/editing/structure/dressing-losses.ts';
import { roundStored } from '../../../core/project/create.ts';
import { propTraits } from '../../../core/project/props.ts';
import type { OwnSprite } from '../../../core/project/schema/dressing.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import { edit } from '../../state/history.ts';
import { useStudio } from '../../state/store.ts';
import { IconButton } from '../../widgets/Button.tsx';
import { CatalogueDialog } from '../../widgets/CatalogueDialog.tsx';
import { openDialog } from '../../widgets/Dialog.tsx';
import { editOrAsk } from '../../widgets/edit-or-ask.ts';
import { NumberField, TextField } from '../../widgets/fields.tsx';
import { pickSprites } from './AddSprites.tsx';
import { SpritePicture } from './SpritePicture.tsx';
import { TraitFields } from './TraitFields.tsx';

function sized(cells: number): number {
  return clamp(roundStored(cells), 0.01, LIMITS.levelSide);
}

function SpriteEditor({ sprite }: { sprite: OwnSprite }): ReactNode {
  const project = useStudio((state) => state.project);
  const { name, width, height } = sprite;
  const change = (label: string, changes: Partial<OwnSprite>): boolean =>
    edit(label, (before) => changeSprite(before, name, changes));
  const resize = (scale: number): boolean =>
    change('Resize sprite', { width: sized(width * scale), height: sized(height * scale) });
  const remove = (): void => editOrAsk('Delete sprite', (before) => deleteSprite(before, name));
  const size = { min: 0.05, max: LIMITS.levelSide, step: 0.25, hint: 'In cells. It keeps its proportions.' };
  const traits = propTraits(project, { id: name, sprite: name, x: 0, y: 0 });
  return (
    <>
      <TextField
        label="Name"
        value={name}
        onChange={(typed) => edit('Rename sprite', (before) => renameSprite(before, name, typed))}
        after={<IconButton icon={Trash2} label="Delete sprite" onClick={remove} />}
      />
      <p className="muted field-note">Used by {spriteUses(project, name) || 'nothing yet'}.</p>
      <NumberField label="Width" {...size} value={width} onChange={(wanted) => resize(wanted / width)} />
      <NumberField label="Height" {...size} value={height} onChange={(wanted) => resize(wanted / height)} />
      <TraitFields traits={[traits]} onChange={(label, changesOf) => change(label, changesOf(traits))} />
      <span className="palette-picture sprite-preview">
        <SpritePicture name={name} />
      </span>
    </>
  );
}

function SpritesDialog({ first, close }: { first?: string; close: () => void }): ReactNode {
  const sprites = useStudio(({ project }) => project.sprites) ?? [];
  // By place, so that it stays chosen through a rename.
  const placeOf = (wanted?: string): number =>
    Math.max(
      0,
      sprites.findIndex(({ name }) => name === wanted),
    );
  const [place, setPlace] = useState(() => placeOf(first));
  const sprite = sprites[place] ?? sprites.at(-1);
  const entries = sprites.map(({ name }) => ({
    value: name,
    label: name,
    picture: (
      <span className="palette-picture">
        <SpritePicture name={name} />
      </span>
    ),
  }));
  return (
    <CatalogueDialog
      title="Your sprites"
      listLabel="Sprites"
      entries={entries}
      value={sprite?.name ?? ''}
      onChange={(name) => setPlace(placeOf(name))}
      add={{ label: 'Add pictures…', run: () => pickSprites('files', () => setPlace(sprites.length)) }}
      onClose={close}
    >
      {sprite ? (
        <SpriteEditor sprite={sprite} />
      ) : (
        <p className="muted">Add pictures, to place and scatter them as props.</p>
      )}
    </CatalogueDialog>
  );
}

export function openSpritesDialog(first?: string): void {
  openDialog((close) => <SpritesDialog first={first} close={close} />);
}
