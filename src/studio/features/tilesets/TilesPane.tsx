import { Plus, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { changeTiles } from '../../../core/editing/tiles/sheets.ts';
import type { Sheet, TileAddress, TileDetails } from '../../../core/project/schema/sheet.ts';
import { detailsOf } from '../../../core/scene/layers/art-sheet.ts';
import { edit } from '../../state/history.ts';
import { Button, IconButton } from '../../widgets/Button.tsx';
import { NumberInput } from '../../widgets/inputs.tsx';
import { CollisionEditor } from './CollisionEditor.tsx';
import { useTilesetEditor } from './parts/editor-state.ts';
import { useSheetBitmap } from './parts/sheet-picture.ts';
import { SheetChoice } from './parts/SheetChoice.tsx';
import { TilePicker, TileThumb } from './parts/TilePicker.tsx';

type Frames = NonNullable<TileDetails['frames']>;

const FRAME_MS = { usual: 150, most: 600_000 };

/** The tile that an animation has got to. */
function useFrame(frames: Frames): TileAddress | undefined {
  const [count, setCount] = useState(0);
  const frame = frames[count % frames.length];
  useEffect(() => {
    const timer = frame && setTimeout(() => setCount(count + 1), frame.duration);
    return () => clearTimeout(timer);
  }, [count, frame]);
  return frame?.tile;
}

function TileSettings({ sheet }: { sheet: Sheet }): ReactNode {
  const bitmap = useSheetBitmap(sheet);
  const [chosen, setChosen] = useState<TileAddress[]>([[0, 0]]);
  const [isAdding, setAdding] = useState(false);
  const tile = chosen[0]!;
  const { collision = [], frames = [] } = detailsOf(sheet, tile) ?? {};
  const playing = useFrame(frames);
  const setFrames = (next: Frames): unknown =>
    edit('Change animation', (project) => changeTiles(project, sheet.id, [tile], { frames: next }));

  function pick(tiles: TileAddress[]): void {
    const duration = frames.at(-1)?.duration ?? FRAME_MS.usual;
    if (isAdding) setFrames([...frames, ...tiles.map((each) => ({ tile: each, duration }))]);
    else setChosen(tiles);
  }

  const hint = isAdding ? 'Click or drag over the frames, in order.' : 'Choose a tile, or drag over several.';
  return (
    <>
      <TilePicker
        sheet={sheet}
        chosen={chosen}
        marked={sheet.tiles.map((each) => each.tile)}
        bar={<span className="muted truncate">{hint}</span>}
        onPick={pick}
      />
      <div className="editor-column">
        <SheetChoice value={sheet.id} onChange={(sheetId) => useTilesetEditor.setState({ sheetId })} />
        <h3>Collision</h3>
        <CollisionEditor
          sheet={sheet}
          bitmap={bitmap}
          tile={playing ?? tile}
          polygons={collision}
          onChange={(next) =>
            edit('Change collision', (project) => changeTiles(project, sheet.id, chosen, { collision: next }))
          }
        />
        <h3>Animation of tile {tile.join(', ')}</h3>
        {frames.map((frame, index) => (
          <div key={index} className="row">
            <TileThumb grid={sheet} bitmap={bitmap} tile={frame.tile} />
            <NumberInput
              aria-label={`Milliseconds of frame ${index + 1}`}
              integer
              min={1}
              max={FRAME_MS.most}
              step={10}
              value={frame.duration}
              onChange={(duration) => setFrames(frames.with(index, { ...frame, duration }))}
            />
            <span className="muted">ms</span>
            <IconButton
              icon={X}
              label={`Remove frame ${index + 1}`}
              onClick={() => setFrames(frames.toSpliced(index, 1))}
            />
          </div>
        ))}
        <Button
          icon={isAdding ? undefined : Plus}
          variant={isAdding ? 'primary' : 'plain'}
          onClick={() => setAdding(!isAdding)}
        >
          {isAdding ? 'Stop adding frames' : 'Add frames'}
        </Button>
      </div>
    </>
  );
}

/** What single tiles have of their own: a collision shape, and frames. */
export function TilesPane({ sheet }: { sheet: Sheet }): ReactNode {
  return <TileSettings key={sheet.id} sheet={sheet} />;
}
