import { Link, Plus, RefreshCw, Trash2, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeSheet, deleteSheet, renameSheet } from '../../../core/editing/tiles/sheets.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import type { Sheet } from '../../../core/project/schema/sheet.ts';
import { edit } from '../../state/history.ts';
import { host } from '../../state/host.ts';
import { notifyError } from '../../state/notify.ts';
import { useStudio } from '../../state/store.ts';
import { Button } from '../../widgets/Button.tsx';
import { editOrAsk } from '../../widgets/edit-or-ask.ts';
import { NumberField, TextField } from '../../widgets/fields.tsx';
import { pickNewPicture, pickSheet } from './actions.tsx';
import { followFile, stopFollowing, useFollowedFiles } from './followed-files.ts';
import { useTilesetEditor } from './parts/editor-state.ts';
import { GridFields } from './parts/GridFields.tsx';
import { useSheetBitmap } from './parts/sheet-picture.ts';
import { SheetView } from './parts/SheetView.tsx';

export function AddSheetButton({ variant }: { variant?: 'primary' }): ReactNode {
  return (
    <Button icon={Plus} variant={variant} onClick={() => pickSheet().catch(notifyError)}>
      Add sheet…
    </Button>
  );
}

function Following({ id }: { id: string }): ReactNode {
  const file = useFollowedFiles((files) => files.find(({ sheet }) => sheet === id));
  if (!file) {
    return (
      <Button icon={Link} onClick={() => followFile(id).catch(notifyError)}>
        Follow a file…
      </Button>
    );
  }
  return (
    <>
      <Button icon={Unlink} onClick={() => stopFollowing(id).catch(notifyError)}>
        Stop following
      </Button>
      <p className={file.stamp ? 'muted' : 'problem'}>
        {file.stamp ? 'Follows' : 'Cannot find'} {file.path}
      </p>
    </>
  );
}

export function SheetsPane({ sheet }: { sheet: Sheet }): ReactNode {
  const sheets = useStudio(({ project }) => project.sheets);
  const bitmap = useSheetBitmap(sheet);
  const { id } = sheet;
  const change = (changes: Partial<Sheet>): void =>
    editOrAsk('Change sheet', (project) => changeSheet(project, id, changes));
  return (
    <>
      <div className="editor-column narrow">
        {sheets?.map((each) => (
          <button
            key={each.id}
            type="button"
            className="list-row"
            aria-current={each === sheet}
            onClick={() => useTilesetEditor.setState({ sheetId: each.id })}
          >
            <span className="truncate">{each.name}</span>
          </button>
        ))}
        <AddSheetButton />
      </div>
      <SheetView key={id} grid={sheet} bitmap={bitmap} />
      <div className="editor-column">
        <TextField
          label="Name"
          aria-label="Sheet name"
          value={sheet.name}
          onChange={(typed) => edit('Rename sheet', (project) => renameSheet(project, id, typed))}
        />
        <GridFields sheet={sheet} bitmap={bitmap} onChange={change} />
        <NumberField
          label="Cell size"
          hint="The sheet’s pixels in one cell. A larger tile hangs over its neighbours, from the bottom left of its cell."
          integer
          min={1}
          max={LIMITS.sheetTile}
          value={sheet.cellSize}
          onChange={(cellSize) => change({ cellSize })}
        />
        <Button icon={RefreshCw} onClick={() => pickNewPicture(id).catch(notifyError)}>
          Replace picture…
        </Button>
        {host.followedFiles && <Following id={id} />}
        <Button icon={Trash2} onClick={() => editOrAsk('Delete sheet', (project) => deleteSheet(project, id))}>
          Delete sheet
        </Button>
      </div>
    </>
  );
}
