import type { ReactNode } from 'react';
import { counted } from '../../../../core/project/names.ts';
import { LIMITS } from '../../../../core/project/schema/limits.ts';
import type { Sheet } from '../../../../core/project/schema/sheet.ts';
import { gridSize, tileCorner } from '../../../../core/scene/layers/art-sheet.ts';
import { ColorField, NumberField, SwitchField } from '../../../widgets/fields.tsx';

interface GridFieldsProps {
  sheet: Sheet;
  bitmap: ImageBitmap | null | undefined;
  onChange: (changes: Partial<Sheet>) => void;
}

function Fit({ sheet, bitmap }: { sheet: Sheet; bitmap: ImageBitmap }): ReactNode {
  const { columns, rows } = gridSize(sheet, bitmap);
  const { width, height } = bitmap;
  if (columns * rows === 0)
    return (
      <p className="problem">
        No tile fits in {width} by {height} pixels.
      </p>
    );
  const [right, bottom] = tileCorner(sheet, [columns, rows]);
  const spare = Object.entries({ right: width - right, bottom: height - bottom })
    .filter(([, over]) => over > sheet.margin)
    .map(([side, over]) => `${counted(over + sheet.spacing, 'pixel')} at the ${side}`);
  return (
    <p className={spare.length > 0 ? 'problem' : 'muted'}>
      {columns} by {rows} tiles.{spare.length > 0 && ` The grid leaves out ${spare.join(' and ')}.`}
    </p>
  );
}

/** Where a sheet's tiles lie, and which colour is clear. */
export function GridFields({ sheet, bitmap, onChange }: GridFieldsProps): ReactNode {
  const { tileWidth, tileHeight, clearColor } = sheet;
  const size = { integer: true, min: 1, max: LIMITS.sheetTile };
  const gap = { ...size, min: 0 };
  return (
    <>
      <div className="pair">
        <NumberField
          label="Width"
          hint="Of a tile, in pixels. A square tile stays square."
          {...size}
          value={tileWidth}
          onChange={(width) =>
            onChange({ tileWidth: width, tileHeight: tileWidth === tileHeight ? width : tileHeight })
          }
        />
        <NumberField
          label="Height"
          {...size}
          value={tileHeight}
          onChange={(height) => onChange({ tileHeight: height })}
        />
      </div>
      <div className="pair">
        <NumberField
          label="Margin"
          hint="Pixels before the first tile"
          {...gap}
          value={sheet.margin}
          onChange={(margin) => onChange({ margin })}
        />
        <NumberField
          label="Spacing"
          hint="Pixels between tiles"
          {...gap}
          value={sheet.spacing}
          onChange={(spacing) => onChange({ spacing })}
        />
      </div>
      {bitmap && <Fit sheet={sheet} bitmap={bitmap} />}
      <SwitchField
        label="Clear colour"
        hint="One colour of the picture is not drawn"
        value={clearColor !== undefined}
        onChange={(on) => onChange({ clearColor: on ? '#ff00ff' : undefined })}
      />
      {clearColor && (
        <ColorField label="Colour" value={clearColor} onChange={(color) => onChange({ clearColor: color })} />
      )}
    </>
  );
}
