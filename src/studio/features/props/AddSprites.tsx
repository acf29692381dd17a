import { FolderOpen, Grid2x2Plus, ImagePlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { InputError } from '../../../core/base/errors.ts';
import { addPictureSprite, addTileSprite } from '../../../core/editing/dressing/definitions.ts';
import { createPicture } from '../../../core/editing/pictures/embed.ts';
import { roundStored } from '../../../core/project/create.ts';
import { counted } from '../../../core/project/names.ts';
import type { OwnSprite } from '../../../core/project/schema/dressing.ts';
import { checkFileSize } from '../../../core/project/schema/limits.ts';
import type { Picture } from '../../../core/project/schema/picture.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import type { TileAddress } from '../../../core/project/schema/sheet.ts';
import { betweenGestures } from '../../state/between-gestures.ts';
import { edit } from '../../state/history.ts';
import { host } from '../../state/host.ts';
import { notify, notifyError } from '../../state/notify.ts';
import { currentLevel, studio, useStudio } from '../../state/store.ts';
import { Button, IconButton } from '../../widgets/Button.tsx';
import { Dialog, openDialog } from '../../widgets/Dialog.tsx';
import { decodePicture, shrunk } from '../pictures/decode.ts';
import { SheetChoice } from '../tilesets/parts/SheetChoice.tsx';
import { TilePicker } from '../tilesets/parts/TilePicker.tsx';

type OnAdded = (name: string) => void;

const PICTURES = { description: 'Pictures', extensions: ['png', 'jpg', 'jpeg', 'webp'] };
/** Pixels. Each worker holds every sprite, so a larger picture is shrunk. */
const LONGEST_SIDE = 1024;
/** Cells. A picture that would be larger at the level's tile size is taken for finer art, and starts at `FINE_SIDE`. */
const LARGEST_PIXEL_ART = 8;
const FINE_SIDE = 2;
const MOST_AT_ONCE = 2000;

async function readSprite(file: File, tileSize: number): Promise<[OwnSprite, Picture]> {
  checkFileSize(file.name, file.size);
  const bitmap = await decodePicture({ name: file.name, bytes: await file.bytes() });
  const side = Math.max(bitmap.width, bitmap.height);
  const scale = side > LARGEST_PIXEL_ART * tileSize ? side / FINE_SIDE : tileSize;
  const cells = (pixels: number): number => Math.max(0.01, roundStored(pixels / scale));
  const sprite = {
    name: file.name.replace(/(?<=.)\.\w+$/, ''),
    width: cells(bitmap.width),
    height: cells(bitmap.height),
  };
  const png = await shrunk(bitmap, LONGEST_SIDE).canvas.convertToBlob();
  bitmap.close();
  return [sprite, createPicture({ name: file.name, bytes: await png.bytes() })];
}

/** A file that cannot be read is reported, and the rest are kept. */
async function readSprites(files: File[]): Promise<[OwnSprite, Picture][]> {
  if (files.length > MOST_AT_ONCE)
    throw new InputError(
      `That is ${counted(files.length, 'picture')}, and at most ${MOST_AT_ONCE.toLocaleString('en')} can be added at once.`,
    );
  const { tileSize } = currentLevel(studio());
  const [read, faults]: [[OwnSprite, Picture][], Error[]] = [[], []];
  for (const file of files.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))) {
    await readSprite(file, tileSize).then(
      (sprite) => read.push(sprite),
      (fault: Error) => faults.push(fault),
    );
  }
  const more = faults.length > 1 ? ` ${counted(faults.length - 1, 'other file')} could not be read either.` : '';
  if (faults[0]) notifyError(new InputError(faults[0].message + more));
  return read;
}

function addSprites(label: string, add: (project: Project) => Project, onAdded?: OnAdded): void {
  const first = studio().project.sprites?.length ?? 0;
  if (edit(label, add)) onAdded?.(studio().project.sprites![first]!.name);
}

export function pickSprites(from: 'files' | 'folder', onAdded?: OnAdded): void {
  const addAll = (read: [OwnSprite, Picture][]): void => {
    if (read.length === 0) return;
    addSprites(
      'Add sprites',
      (before) => read.reduce((project, each) => addPictureSprite(project, ...each), before),
      (name) => {
        onAdded?.(name);
        if (read.length > 1) notify(`Added ${counted(read.length, 'sprite')}.`);
      },
    );
  };
  betweenGestures(host.importFiles(PICTURES, from).then(readSprites), addAll).catch(notifyError);
}

function TileSpriteDialog({ onAdded, close }: { onAdded: OnAdded; close: () => void }): ReactNode {
  const sheets = useStudio(({ project }) => project.sheets);
  const [{ sheetId, tiles }, choose] = useState<{ sheetId?: string; tiles: TileAddress[] }>({ tiles: [] });
  const sheet = sheets?.find(({ id }) => id === sheetId) ?? sheets?.[0];
  const add = (): void => {
    close();
    addSprites('Add sprite', (project) => addTileSprite(project, sheet!, tiles), onAdded);
  };
  const footer = (
    <>
      <Button onClick={close}>Cancel</Button>
      <Button variant="primary" disabled={tiles.length === 0} onClick={add}>
        Add sprite
      </Button>
    </>
  );
  const description = sheet
    ? 'Click a tile, or drag across several.'
    : 'The project has no sheet yet. Add one in the tileset editor.';
  return (
    <Dialog title="Sprite from tiles" description={description} width={sheet && 640} footer={footer} onClose={close}>
      {sheet && (
        <div className="stack sprite-tiles">
          <SheetChoice value={sheet.id} onChange={(id) => choose({ sheetId: id, tiles: [] })} />
          <TilePicker sheet={sheet} chosen={tiles} onPick={(picked) => choose({ sheetId: sheet.id, tiles: picked })} />
        </div>
      )}
    </Dialog>
  );
}

/** `onAdded` gets the name of the first that was added. */
export function AddSprites({ onAdded }: { onAdded: OnAdded }): ReactNode {
  return (
    <>
      <IconButton icon={ImagePlus} label="Add pictures…" onClick={() => pickSprites('files', onAdded)} />
      <IconButton icon={FolderOpen} label="Add a folder of pictures…" onClick={() => pickSprites('folder', onAdded)} />
      <IconButton
        icon={Grid2x2Plus}
        label="Add tiles of a sheet…"
        onClick={() => openDialog((close) => <TileSpriteDialog onAdded={onAdded} close={close} />)}
      />
    </>
  );
}
