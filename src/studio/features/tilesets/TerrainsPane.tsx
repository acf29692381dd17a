import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { changeTileset } from '../../../core/editing/structure/tilesets.ts';
import {
  createMarking,
  deleteMarking,
  markingsOf,
  nameOfTerm,
  putMarking,
  WALLS,
  withWeight,
  type Marking,
} from '../../../core/editing/tiles/terrains.ts';
import { materialsOf } from '../../../core/project/materials.ts';
import { counted } from '../../../core/project/names.ts';
import type { Sheet } from '../../../core/project/schema/sheet.ts';
import { missingMasks } from '../../../core/scene/tiling/terrain-rules.ts';
import { edit } from '../../state/history.ts';
import { useStudio } from '../../state/store.ts';
import { IconButton } from '../../widgets/Button.tsx';
import { SelectField, SwitchField } from '../../widgets/fields.tsx';
import { NumberInput, Select } from '../../widgets/inputs.tsx';
import { MarkingBoard } from './MarkingBoard.tsx';
import { useTilesetEditor, type PaneProps } from './parts/editor-state.ts';
import { MarksDiagram } from './parts/marks.tsx';
import { Sample } from './parts/Sample.tsx';
import { useSheetBitmap } from './parts/sheet-picture.ts';
import { SheetChoice } from './parts/SheetChoice.tsx';
import { TileThumb } from './parts/TilePicker.tsx';

const MODES = [
  { value: 'quarters', label: 'Sides and corners' },
  { value: 'blob', label: 'The same, whole tiles' },
  { value: 'sides', label: 'Sides only' },
  { value: 'corners', label: 'Corners only' },
  { value: 'plain', label: 'Plain tiles' },
] as const;
const MOST_MISSING_SHOWN = 8;
const MOST_VARIANTS_SHOWN = 120;

function Missing({ marking }: { marking: Marking }): ReactNode {
  const { mode, tiles } = marking;
  if (tiles.length === 0) return <p className="muted">Nothing is marked yet.</p>;
  if (mode === 'plain') return null;
  const all = missingMasks({ ...marking, mode });
  // With quarters, the fullest case of each kind would mend the rest.
  const isMended = (mask: number): boolean => all.some((other) => other !== mask && (other & mask) === mask);
  const missing = (mode === 'quarters' ? all.filter((mask) => !isMended(mask)) : all).toReversed();
  if (missing.length === 0) return <p className="muted">Nothing is missing.</p>;
  return (
    <>
      <p className="muted">The nearest tile stands in for {counted(missing.length, 'missing one')}:</p>
      <div className="diagrams missing">
        {missing.slice(0, MOST_MISSING_SHOWN).map((mask) => (
          <MarksDiagram key={mask} marked={{ mode, tiles: [{ tile: [0, 0], mask, weight: 1 }] }} />
        ))}
      </div>
    </>
  );
}

function Variants({
  sheet,
  marking,
  onChange,
}: {
  sheet: Sheet;
  marking: Marking;
  onChange: (next: Marking) => void;
}): ReactNode {
  const bitmap = useSheetBitmap(sheet);
  const alike = Map.groupBy(marking.tiles, ({ mask }) => (marking.mode === 'plain' ? 0 : mask));
  const variants = [...alike.values()].filter(({ length }) => length > 1).flat();
  if (variants.length === 0) return null;
  return (
    <>
      <h3>Weights of variants</h3>
      <div className="thumb-grid">
        {variants.slice(0, MOST_VARIANTS_SHOWN).map(({ tile, weight }) => (
          <div key={tile.join()} className="row">
            <TileThumb grid={sheet} bitmap={bitmap} tile={tile} />
            <NumberInput
              aria-label={`Weight of tile ${tile.join(', ')}`}
              min={0}
              max={1_000_000}
              value={weight}
              onChange={(next) => onChange(withWeight(marking, tile, next))}
            />
          </div>
        ))}
      </div>
    </>
  );
}

export function TerrainsPane({ tileset, sheet: chosenSheet }: PaneProps & { sheet: Sheet }): ReactNode {
  const project = useStudio((state) => state.project);
  const groupId = useTilesetEditor((state) => state.groupId);
  const stored = markingsOf(tileset);
  // A terrain joins the tileset with its first mark, so that the material does not vanish from the level meanwhile.
  const [draft, setDraft] = useState(() => createMarking(WALLS, chosenSheet.id));
  const isDrafting = !stored.some(({ id }) => id === draft.id) && (stored.length === 0 || groupId === draft.id);
  const markings = isDrafting ? [...stored, draft] : stored;
  const marking = markings.find(({ id }) => id === groupId) ?? markings[0]!;
  const sheet = project.sheets?.find(({ id }) => id === marking.sheet);
  const materials = materialsOf(project);
  const terms = [WALLS, ...materials.map(({ name }) => name)].map((term) => ({ value: term, label: nameOfTerm(term) }));
  const sampled = materials.find(({ name }) => name === marking.material && name !== 'floor')?.name;

  function change(label: string, next: Marking): void {
    useTilesetEditor.setState({ groupId: next.id });
    if (marking === draft && next.tiles.length === 0) setDraft(next);
    else edit(label, (each) => putMarking(each, tileset.id, next));
  }

  function start(material: string): void {
    const isChosen = useTilesetEditor.getState().sheetId === chosenSheet.id;
    const next = createMarking(material, (isChosen ? chosenSheet : (sheet ?? chosenSheet)).id);
    setDraft(next);
    useTilesetEditor.setState({ groupId: next.id });
  }

  function remove(): void {
    useTilesetEditor.setState({ groupId: undefined });
    edit('Delete terrain', (each) => deleteMarking(each, tileset.id, marking.id));
  }

  const set = (changes: Partial<Marking>): void => change('Change terrain', { ...marking, ...changes });
  return (
    <>
      <div className="editor-column narrow">
        {markings.map(({ id, material, tiles }) => (
          <button
            key={id}
            type="button"
            className="list-row"
            aria-current={id === marking.id}
            onClick={() => useTilesetEditor.setState({ groupId: id })}
          >
            <span className="grow truncate">{nameOfTerm(material)}</span>
            <span className="muted">{counted(tiles.length, 'tile')}</span>
          </button>
        ))}
        <Select aria-label="Add a terrain" value="Add a terrain…" options={terms} onChange={start} />
        <SwitchField
          label="Built-in art for the rest"
          hint="For the materials that no terrain or rule is about"
          value={tileset.standIns !== false}
          onChange={(standIns) => edit('Change tileset', (each) => changeTileset(each, tileset.id, { standIns }))}
        />
      </div>
      {sheet ? (
        <MarkingBoard key={marking.id} sheet={sheet} marking={marking} onChange={change} />
      ) : (
        <p className="problem grow">The project lacks this terrain’s sheet.</p>
      )}
      <div className="editor-column">
        <Sample project={project} tileset={tileset} material={sampled} />
        <Missing marking={marking} />
        <SelectField
          label="Material"
          hint="Walls are all solid materials"
          value={marking.material}
          options={terms}
          after={<IconButton icon={Trash2} label="Delete terrain" onClick={remove} />}
          onChange={(material) => set({ material })}
        />
        <SheetChoice value={marking.sheet} onChange={(id) => set({ sheet: id })} />
        <SelectField
          label="Match"
          hint="Which parts of a tile are marked. The first pieces missing tiles together from quarters of others."
          value={marking.mode}
          options={MODES}
          onChange={(mode) => set({ mode })}
        />
        {marking.material !== WALLS && !['plain', 'corners'].includes(marking.mode) && (
          <SwitchField
            label="Joins walls"
            hint="It has no edge where it meets a solid"
            value={marking.joins.includes(WALLS)}
            onChange={(on) =>
              set({ joins: [...marking.joins.filter((term) => term !== WALLS), ...(on ? [WALLS] : [])] })
            }
          />
        )}
        {sheet && <Variants sheet={sheet} marking={marking} onChange={(next) => change('Change weight', next)} />}
      </div>
    </>
  );
}
