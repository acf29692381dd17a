import { Plus, Redo2, Undo2 } from 'lucide-react';
import { RadioGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { redo, undo } from '../state/history.ts';
import { useStudio } from '../state/store.ts';
import { Button, IconButton } from './Button.tsx';
import './catalogue-dialog.css';
import { Dialog } from './Dialog.tsx';
import type { PictureOption } from './PicturePalette.tsx';

interface CatalogueDialogProps {
  title: string;
  listLabel: string;
  entries: readonly PictureOption[];
  value: string;
  onChange: (value: string) => void;
  /** Adds an entry and chooses it. Its name must be the editor's one input that has a `name`. */
  add: { label: string; run: () => void };
  onClose: () => void;
  /** The editor of the chosen entry. */
  children: ReactNode;
}

/** What is added gets a stand-in name, which is left ready to type over, in the last of the editor's `nameInputs`. */
export function addAndName(add: () => void, nameInputs: string): void {
  flushSync(add);
  const input = [...document.querySelectorAll<HTMLInputElement>(`[role=dialog] ${nameInputs}`)].at(-1);
  input?.focus();
  input?.select();
}

function revealRow(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: 'nearest' });
}

/** A list of what the project defines, beside an editor of one. Edits take effect at once, and can be undone there. */
export function CatalogueDialog(props: CatalogueDialogProps): ReactNode {
  const { title, listLabel, entries, value, onChange, add, onClose, children } = props;
  const { past, future } = useStudio();
  const footer = (
    <>
      <IconButton icon={Undo2} label="Undo" disabled={past.length === 0} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" disabled={future.length === 0} onClick={redo} />
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title={title} width={740} footer={footer} onClose={onClose}>
      <div className="catalogue">
        <div className="stack">
          <RadioGroup.Root className="catalogue-list" aria-label={listLabel} value={value} onValueChange={onChange}>
            {entries.map((entry) => (
              <RadioGroup.Item
                key={entry.value}
                ref={entry.value === value ? revealRow : undefined}
                value={entry.value}
                className="list-row"
                data-current={entry.value === value}
              >
                {entry.picture}
                <span className="truncate">{entry.label}</span>
              </RadioGroup.Item>
            ))}
          </RadioGroup.Root>
          <Button icon={Plus} onClick={() => addAndName(add.run, 'input[name]')}>
            {add.label}
          </Button>
        </div>
        <div className="stack catalogue-editor">{children}</div>
      </div>
    </Dialog>
  );
}
