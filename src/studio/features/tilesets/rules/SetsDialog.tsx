import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { InputError } from '../../../../core/base/errors.ts';
import { changeTileset } from '../../../../core/editing/structure/tilesets.ts';
import { renameSet, usesOfTerm } from '../../../../core/editing/tiles/rules.ts';
import { freeName } from '../../../../core/project/names.ts';
import type { CustomTileset } from '../../../../core/project/schema/tileset.ts';
import { edit } from '../../../state/history.ts';
import { useStudio } from '../../../state/store.ts';
import { Button, IconButton } from '../../../widgets/Button.tsx';
import { Dialog, openDialog } from '../../../widgets/Dialog.tsx';
import { TextInput } from '../../../widgets/inputs.tsx';
import { useTerms } from './terms.ts';

function Sets({ tileset }: { tileset: CustomTileset }): ReactNode {
  const { materials, sets = [] } = useTerms(tileset);
  const change = (label: string, changes: () => Partial<CustomTileset>): boolean =>
    edit(label, (project) => changeTileset(project, tileset.id, changes()));
  const without = (name: string): Partial<CustomTileset> => {
    if (usesOfTerm(tileset, `#${name}`) > 0)
      throw new InputError(`Rules use the set “${name}”. Take it out of them first.`);
    return { sets: sets.filter((set) => set.name !== name) };
  };
  return (
    <>
      {sets.map((set, at) => (
        <section key={at} className="stack" aria-label={set.name}>
          <div className="row">
            <TextInput
              aria-label="Name of the set"
              value={set.name}
              onChange={(typed) => change('Rename set', () => renameSet(tileset, set.name, typed))}
            />
            <IconButton
              icon={Trash2}
              label="Delete set"
              onClick={() => change('Delete set', () => without(set.name))}
            />
          </div>
          <div className="row set-members">
            {materials.map(({ name, color }) => {
              const toggled = [...new Set(set.materials).symmetricDifference(new Set([name]))];
              return (
                <Button
                  key={name}
                  aria-pressed={set.materials.includes(name)}
                  onClick={() => change('Change set', () => ({ sets: sets.with(at, { ...set, materials: toggled }) }))}
                >
                  <span className="term-chip" style={{ background: color }} />
                  {name}
                </Button>
              );
            })}
          </div>
        </section>
      ))}
      <Button
        icon={Plus}
        onClick={() => change('Add set', () => ({ sets: [...sets, { name: freeName('set', sets), materials: [] }] }))}
      >
        Add set
      </Button>
    </>
  );
}

function SetsDialog({ tilesetId, onClose }: { tilesetId: string; onClose: () => void }): ReactNode {
  const tileset = useStudio(({ project }) => project.tilesets.find(({ id }) => id === tilesetId));
  return (
    <Dialog
      title="Sets of materials"
      description="In a pattern, a set stands for any of its materials."
      width={520}
      className="undoable"
      onClose={onClose}
    >
      {tileset && <Sets tileset={tileset} />}
    </Dialog>
  );
}

export function openSetsDialog(tilesetId: string): void {
  openDialog((close) => <SetsDialog tilesetId={tilesetId} onClose={close} />);
}
