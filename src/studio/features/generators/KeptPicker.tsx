import { CopyPlus, Pencil, Trash2 } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { ModelGenerator } from '../../../core/generators/kit/model.ts';
import { IconButton } from '../../widgets/Button.tsx';
import { Select } from '../../widgets/inputs.tsx';
import { askForName } from '../../widgets/RenameDialog.tsx';
import { choose, copyShown, deleteKept, renameShown, shownNow, useKept } from './kept.ts';

const Actions = memo(function Actions(props: { generator: ModelGenerator; isKept: boolean }): ReactNode {
  const { generator, isKept } = props;
  const noun = generator.id;
  const rename = (): void =>
    askForName({
      title: `Rename ${noun}`,
      name: shownNow(generator).name,
      rename: (typed) => renameShown(generator, typed),
    });
  return (
    <>
      <IconButton icon={CopyPlus} label={`Keep this ${noun} and start another`} onClick={() => copyShown(generator)} />
      <IconButton icon={Pencil} label={`Rename ${noun}`} onClick={rename} />
      <IconButton
        icon={Trash2}
        label={`Delete ${noun}`}
        disabled={!isKept}
        onClick={() => deleteKept(generator, shownNow(generator))}
      />
    </>
  );
});

export function KeptPicker({ generator }: { generator: ModelGenerator }): ReactNode {
  const { all, shown } = useKept(generator);
  const options = (all.length > 0 ? all : [shown]).map(({ id, name }) => ({ value: id, label: name }));
  return (
    <div className="row kept-picker">
      <Select
        aria-label={`Kept ${generator.keptIn}`}
        value={shown.id}
        options={options}
        onChange={(id) => choose(generator, id)}
      />
      <Actions generator={generator} isKept={all.length > 0} />
    </div>
  );
}
