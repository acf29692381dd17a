import { CopyPlus, Pencil, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { ModelGenerator } from '../../core/generators/model.ts';
import { askForName } from '../levels/RenameDialog.tsx';
import { IconButton } from '../ui/Button.tsx';
import { Select } from '../ui/inputs.tsx';
import { choose, copyShown, deleteKept, renameShown, useKept } from './kept.ts';

export const KeptPicker = memo(function KeptPicker({ generator }: { generator: ModelGenerator }): ReactNode {
  const { all, shown } = useKept(generator);
  const noun = generator.id;
  const options = (all.length > 0 ? all : [shown]).map(({ id, name }) => ({ value: id, label: name }));
  const rename = (): void =>
    askForName({ title: `Rename ${noun}`, name: shown.name, rename: (typed) => renameShown(generator, typed) });
  return (
    <div className="row kept-picker">
      <Select
        aria-label={`Kept ${generator.keptIn}`}
        value={shown.id}
        options={options}
        onChange={(id) => choose(generator, id)}
      />
      <IconButton icon={CopyPlus} label={`Keep this ${noun} and start another`} onClick={() => copyShown(generator)} />
      <IconButton icon={Pencil} label={`Rename ${noun}`} onClick={rename} />
      <IconButton
        icon={Trash2}
        label={`Delete ${noun}`}
        disabled={all.length === 0}
        onClick={() => void deleteKept(generator, shown)}
      />
    </div>
  );
});
