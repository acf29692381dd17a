import { useId, useState, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Dialog, openDialog } from './Dialog.tsx';
import { TextField } from './fields.tsx';

interface Renaming {
  title: string;
  name: string;
  /** The main button's label. */
  action?: string;
  onClosed?: () => void;
  /** Gives false to refuse the name, which keeps the dialog open. */
  rename: (name: string) => boolean;
}

function RenameDialog({ title, name, action = 'Rename', rename, close }: Renaming & { close: () => void }): ReactNode {
  const [typed, setTyped] = useState(name);
  const form = useId();
  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button variant="primary" type="submit" form={form}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} footer={footer} onClose={close}>
      <form
        id={form}
        onSubmit={(event) => {
          event.preventDefault();
          if (rename(typed)) close();
        }}
      >
        <TextField label="Name" value={typed} onChange={setTyped} />
      </form>
    </Dialog>
  );
}

export function askForName(renaming: Renaming): void {
  openDialog((close) => {
    const end = (): void => {
      close();
      renaming.onClosed?.();
    };
    return <RenameDialog {...renaming} close={end} />;
  });
}
