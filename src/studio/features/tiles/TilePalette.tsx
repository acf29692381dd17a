import { useMemo, type ReactNode } from 'react';
import type { Raster } from '../../../core/base/raster.ts';
import { sheetChoices } from '../../../core/editing/tiles/rule-traces.ts';
import { committedLevel, committedProject, useStudio } from '../../state/store.ts';
import { CommandButton } from '../../widgets/Button.tsx';
import { Select } from '../../widgets/inputs.tsx';
import { Section } from '../../widgets/Section.tsx';
import { BitmapTilePicker } from '../tilesets/parts/TilePicker.tsx';
import { artSheet, brushSheetId, chooseBlock, tilesInHand, useTileBrush } from './tile-brush.ts';
import './tiles.css';

function bitmapOf({ data, width, height }: Raster): ImageBitmap {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')!.putImageData(new ImageData(data, width), 0, 0);
  return canvas.transferToImageBitmap();
}

export function TilePalette(): ReactNode {
  const brush = useTileBrush();
  const choices = sheetChoices(useStudio(committedProject), useStudio(committedLevel));
  const id = brushSheetId(brush);
  const sheet = artSheet(id);
  const image = sheet?.image;
  const bitmap = useMemo(() => image && bitmapOf(image), [image]);
  const faces = brush.paint === 'tiles' ? (tilesInHand(brush)?.rows.flat(2) ?? []) : [];
  const chosen = new Map(faces.filter((face) => face.sheet === id).map(({ tile }) => [String(tile), tile!]));
  return (
    <Section title="Tiles" actions={<CommandButton command="tileset.edit" />}>
      <Select
        aria-label="Sheet to paint from"
        value={id}
        options={choices.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={(sheetId) => useTileBrush.setState({ sheetId })}
      />
      {sheet ? (
        <div className="tile-palette">
          <BitmapTilePicker
            key={id}
            sheet={sheet}
            bitmap={bitmap}
            chosen={[...chosen.values()]}
            onPick={(tiles) => chooseBlock(id, tiles)}
          />
        </div>
      ) : (
        <p className="problem">The sheet’s picture is missing or damaged.</p>
      )}
    </Section>
  );
}
