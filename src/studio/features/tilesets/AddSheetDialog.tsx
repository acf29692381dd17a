import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { updateById } from '../../../core/editing/objects/lists.ts';
import { addTileset } from '../../../core/editing/structure/tilesets.ts';
import { addSheet, changedSheet } from '../../../core/editing/tiles/sheets.ts';
import { markingsFound, putMarking } from '../../../core/editing/tiles/terrains.ts';
import { createId } from '../../../core/project/create.ts';
import { LIMITS } from '../../../core/project/schema/limits.ts';
import type { Project } from '../../../core/project/schema/project.ts';
import { sheetSchema, type Sheet } from '../../../core/project/schema/sheet.ts';
import { gridSize, type SheetGrid } from '../../../core/scene/layers/art-sheet.ts';
import { TERRAIN_TEMPLATES } from '../../../core/scene/tiling/templates.ts';
import { edit } from '../../state/history.ts';
import { committedLevel, useStudio } from '../../state/store.ts';
import { Button } from '../../widgets/Button.tsx';
import { Dialog } from '../../widgets/Dialog.tsx';
import { SelectField, SwitchField } from '../../widgets/fields.tsx';
import { GridFields } from './parts/GridFields.tsx';
import { Marks } from './parts/marks.tsx';
import { Sample } from './parts/Sample.tsx';
import { usePictureBitmap } from './parts/sheet-picture.ts';
import { SheetView } from './parts/SheetView.tsx';
import { useTilesetJob } from './parts/tileset-job.ts';
import type { ReadSheet } from './parts/tileset.worker.ts';
import './tileset-editor.css';

const BY_HAND = 'by-hand';

interface AddSheetProps extends ReadSheet {
  name: string;
  /** The sheet also starts a tileset, which the open level takes. */
  startsTileset: boolean;
  onAdded: (sheetId: string, hasWalls: boolean) => void;
  onClose: () => void;
}

function sizeText({ tileWidth, tileHeight }: SheetGrid): string {
  return `${tileWidth}${tileWidth === tileHeight ? '' : ` by ${tileHeight}`} px`;
}

export default function AddSheetDialog({
  name,
  picture,
  guess,
  startsTileset,
  onAdded,
  onClose,
}: AddSheetProps): ReactNode {
  const project = useStudio((state) => state.project);
  const { id: levelId, tileSize } = useStudio(committedLevel);
  const [tilesetId] = useState(createId);
  const [sheet, setSheet] = useState(() => {
    const grid = guess.grids[0] ?? { tileWidth: tileSize, tileHeight: tileSize };
    const { clearColor } = guess;
    return sheetSchema.parse({
      id: createId(),
      name,
      picture: picture.id,
      ...grid,
      cellSize: grid.tileWidth,
      ...(clearColor && { clearColor }),
    });
  });
  const [isSettled, setSettled] = useState(guess.isSure);
  const [chosenWalls, setWalls] = useState<string>();
  const [takesSize, setTakesSize] = useState(false);
  const bitmap = usePictureBitmap(picture, sheet.clearColor);
  const search = useTilesetJob(useCallback((jobs) => jobs.findTemplates(sheet, picture), [sheet, picture]));
  const found = startsTileset && !search.isStale ? search.result : undefined;
  const walls = chosenWalls ?? (found?.[0]?.isSure ? '0' : BY_HAND);
  const template = found?.[Number(walls)];
  const markings = useMemo(() => (template ? markingsFound(template, sheet.id) : []), [template, sheet.id]);
  const offersSize = startsTileset && sheet.cellSize !== tileSize && sheet.cellSize <= LIMITS.tileSize;

  const added = useMemo((): Project => {
    const withSheet = addSheet(project, sheet, picture);
    if (!startsTileset) return withSheet;
    const withTileset = addTileset(withSheet, levelId, { id: tilesetId, name });
    return markings.reduce((each, marking) => putMarking(each, tilesetId, marking), withTileset);
  }, [project, sheet, picture, startsTileset, levelId, tilesetId, name, markings]);

  function change(changes: Partial<Sheet>): void {
    setSheet(changedSheet(sheet, changes));
    setWalls(undefined);
    if (!('clearColor' in changes)) setSettled(true);
  }

  const label = startsTileset ? 'Add tileset' : 'Add sheet';
  function add(): void {
    const levels = updateById(added.levels, levelId, (level) => ({ ...level, tileSize: sheet.cellSize }));
    if (!edit(label, () => (offersSize && takesSize ? { ...added, levels } : added))) return;
    onClose();
    onAdded(sheet.id, markings.length > 0);
  }

  const hasTiles = bitmap && Object.values(gridSize(sheet, bitmap)).every(Boolean);
  const choices =
    guess.grids.length > 0 ? guess.grids : [{ tileWidth: tileSize, tileHeight: tileSize, margin: 0, spacing: 0 }];
  const wallOptions = (found ?? []).map(({ template: id, at }, index) => ({
    value: String(index),
    label: `${TERRAIN_TEMPLATES.find((each) => each.id === id)!.name}${at.some(Boolean) ? `, at ${at.join(', ')}` : ''}`,
  }));
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!isSettled || !hasTiles || search.isStale} onClick={add}>
        {label}
      </Button>
    </>
  );
  return (
    <Dialog title={`Add “${name}”`} width={1040} className="tileset-editor" footer={footer} onClose={onClose}>
      <div className="editor-pane adding">
        <div className="editor-column">
          {!guess.isSure && (
            <>
              <p>
                {guess.grids.length > 0
                  ? 'Karst is not sure of the size of the tiles. Choose the one that fits, or type it.'
                  : 'The picture shows no sign of a grid: it has no gaps, seams or repeats at even steps. If it has tiles, type their size.'}
              </p>
              <div className="row">
                {choices.map((grid) => (
                  <Button
                    key={sizeText(grid)}
                    aria-pressed={isSettled && sizeText(grid) === sizeText(sheet)}
                    onClick={() => change(grid)}
                  >
                    {sizeText(grid)}
                  </Button>
                ))}
              </div>
            </>
          )}
          <GridFields sheet={sheet} bitmap={bitmap} onChange={change} />
          {offersSize && (
            <SwitchField
              label={`Give the level ${sheet.cellSize} px tiles`}
              hint={`Otherwise the sheet is scaled to the level’s ${tileSize} pixels.`}
              value={takesSize}
              onChange={setTakesSize}
            />
          )}
          {startsTileset && (
            <SelectField
              label="Walls"
              hint="The known layouts that were found on the sheet"
              value={walls}
              options={[...wallOptions, { value: BY_HAND, label: 'Mark them next' }]}
              onChange={setWalls}
            />
          )}
          {template && <Sample project={added} tileset={added.tilesets.at(-1)!} />}
        </div>
        <SheetView grid={sheet} bitmap={bitmap}>
          {() => markings.map((marking) => <Marks key={marking.id} grid={sheet} marked={marking} />)}
        </SheetView>
      </div>
    </Dialog>
  );
}
