import { RadioGroup } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { clamp } from '../../../core/base/math.ts';
import {
  isMarked,
  withParts,
  withTemplate,
  type Marking,
  type TilePart,
} from '../../../core/editing/tiles/terrains.ts';
import type { Sheet, TileAddress } from '../../../core/project/schema/sheet.ts';
import { gridSize } from '../../../core/scene/layers/art-sheet.ts';
import type { TilesetLayout } from '../../../core/scene/tiling/layouts.ts';
import { templateMarks, TERRAIN_TEMPLATES } from '../../../core/scene/tiling/templates.ts';
import { Button } from '../../widgets/Button.tsx';
import { Segmented } from '../../widgets/Segmented.tsx';
import { Tooltip } from '../../widgets/Tooltip.tsx';
import { Marks, MarksDiagram, partsAcross } from './parts/marks.tsx';
import { useSheetBitmap } from './parts/sheet-picture.ts';
import { blockOf, SheetView, TileBoxes, type Spot, type Stroke } from './parts/SheetView.tsx';

const WAYS = [
  { value: 'template', label: 'Template' },
  { value: 'hand', label: 'By hand' },
] as const;

/** The parts of tiles in the rectangle that a stroke spans, beginning with the one that was pressed. */
function partsOf({ spots, erases }: Stroke, across: number): TilePart[] {
  const inParts = ({ tile, within }: Spot): Spot => ({
    tile: [Math.floor((tile[0] + within[0]) * across), Math.floor((tile[1] + within[1]) * across)],
    within,
  });
  const ends = [spots[0]!, spots.at(-1)!].map(inParts);
  const step = (at: number): number => (across === 1 ? 0 : (2 * (at % across)) / (across - 1) - 1);
  return [ends[0]!.tile, ...blockOf({ spots: ends, erases })].map(([x, y]) => ({
    tile: [Math.floor(x / across), Math.floor(y / across)],
    part: [step(x), step(y)],
  }));
}

interface MarkingBoardProps {
  sheet: Sheet;
  marking: Marking;
  onChange: (label: string, marking: Marking) => void;
}

/** The sheet, on which a material is marked with a template or by hand. */
export function MarkingBoard({ sheet, marking, onChange }: MarkingBoardProps): ReactNode {
  const bitmap = useSheetBitmap(sheet);
  const [way, setWay] = useState<(typeof WAYS)[number]['value']>(marking.tiles.length > 0 ? 'hand' : 'template');
  const [templateId, setTemplateId] = useState('block');
  const [asVariants, setAsVariants] = useState(false);
  const { columns, rows } = bitmap ? gridSize(sheet, bitmap) : { columns: 0, rows: 0 };
  const fitting = TERRAIN_TEMPLATES.filter((each) => each.columns <= columns && each.rows <= rows).toSorted(
    (a, b) => a.cells.length - b.cells.length,
  );
  const canTemplate = marking.mode !== 'plain' && fitting.length > 0;
  const template =
    canTemplate && way === 'template' ? (fitting.find(({ id }) => id === templateId) ?? fitting[0]) : undefined;
  const across = partsAcross(marking.mode);

  /** A click puts its top left tile there. So does a drag across the tiles, from any corner to the other. */
  function cornerOf(laid: TilesetLayout, stroke: Stroke): TileAddress {
    const [column, row] = blockOf(stroke)[0]!;
    return [clamp(column, 0, columns - laid.columns), clamp(row, 0, rows - laid.rows)];
  }

  function after(stroke: Stroke): Marking {
    if (template && !stroke.erases) return withTemplate(marking, template, cornerOf(template, stroke), asVariants);
    const parts = partsOf(stroke, template ? 1 : across);
    const isClick = parts.length === 2;
    return withParts(marking, parts, !stroke.erases && !(isClick && isMarked(marking, parts[0]!)));
  }

  const hint = template
    ? 'Click the template’s top left tile.'
    : 'Drag over what is this material. The right button clears.';
  return (
    <div className="marking-board">
      {canTemplate && (
        <div className="row">
          <Segmented label="Way to mark" value={way} options={WAYS} onChange={setWay} />
          {template && <span className="grow truncate">{template.name}</span>}
          {template && (
            <Tooltip text="The template adds to the marks, and does not replace them">
              <Button aria-pressed={asVariants} onClick={() => setAsVariants(!asVariants)}>
                As variants
              </Button>
            </Tooltip>
          )}
        </div>
      )}
      {template && (
        <RadioGroup.Root className="diagrams" aria-label="Template" value={template.id} onValueChange={setTemplateId}>
          {fitting.map((each) => (
            <Tooltip key={each.id} text={each.name}>
              <RadioGroup.Item value={each.id} aria-label={each.name}>
                <MarksDiagram marked={templateMarks(each)} columns={each.columns} rows={each.rows} />
              </RadioGroup.Item>
            </Tooltip>
          ))}
        </RadioGroup.Root>
      )}
      <SheetView
        key={sheet.id}
        grid={sheet}
        bitmap={bitmap}
        steps={template ? 1 : across}
        bar={<span className="muted truncate">{hint}</span>}
        onStroke={(stroke) => onChange(template ? 'Place template' : 'Mark tiles', after(stroke))}
      >
        {({ stroke, spot }) => {
          const ghost =
            template &&
            spot &&
            !stroke &&
            templateMarks(template, cornerOf(template, { spots: [spot], erases: false }));
          return (
            <>
              <Marks grid={sheet} marked={stroke ? after(stroke) : marking} />
              {ghost && <Marks grid={sheet} marked={ghost} className="ghost" />}
              {ghost && <TileBoxes grid={sheet} tiles={ghost.tiles.map(({ tile }) => tile)} className="pointed" />}
            </>
          );
        }}
      </SheetView>
    </div>
  );
}
