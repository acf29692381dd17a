import type { ReactNode } from 'react';
import { Shape } from 'react-konva';
import type { Bounds } from '../../../core/base/bounds.ts';
import { frameAround, frameCorners } from '../../../core/editing/objects/frame.ts';
import { stampSize, type Stamp } from '../../../core/editing/tiles/hand-tile-stamps.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { handLayers } from '../../../core/scene/tiling/hand-tiles.ts';
import { Outlines } from '../../canvas/marks.tsx';
import { useHover } from '../../commands/pointer.ts';
import { useCamera, viewBounds } from '../../state/camera.ts';
import { currentLevel, useStudio } from '../../state/store.ts';
import type { Pointer } from '../../state/tool.ts';
import { stampPicture } from './stamp-picture.ts';
import { brushLayer, brushStamp, useTileBrush, type TileBrush } from './tile-brush.ts';

/** CSS pixels a cell. Further out, marks would hide the level. */
const LEAST_MARKED_ZOOM = 6;

/** Shift and Alt stand in for a way while they are held. */
export function wayOf({ constrain, alternate }: Pointer): TileBrush['way'] {
  return alternate ? 'pick' : constrain ? 'rectangle' : useTileBrush.getState().way;
}

/** The cells that a stamp covers when it is held at a point. */
export function heldAt(stamp: Stamp, [x, y]: Point): Bounds {
  const [width, height] = stampSize(stamp);
  const [minX, minY] = [Math.round(x - width / 2), Math.round(y - height / 2)];
  return { minX, minY, maxX: minX + width, maxY: minY + height };
}

/** A box, with a stamp repeated over it. */
export function StampPreview({ stamp, area }: { stamp?: Stamp; area: Bounds }): ReactNode {
  const picture = stamp && stampPicture(stamp);
  const { minX, minY, maxX, maxY } = area;
  return (
    <>
      {picture && (
        <Shape
          sceneFunc={({ _context: context }) => {
            const fillStyle = context.createPattern(picture, 'repeat')!;
            fillStyle.setTransform(new DOMMatrix().translate(minX, minY).scale(stampSize(stamp)[0] / picture.width));
            Object.assign(context, { fillStyle, globalAlpha: 0.85, imageSmoothingEnabled: false });
            context.fillRect(minX, minY, maxX - minX, maxY - minY);
          }}
        />
      )}
      <Outlines outlines={[{ points: frameCorners(frameAround(area)), closed: true }]} />
    </>
  );
}

function HeldStamp(): ReactNode {
  const brush = useTileBrush();
  const pointer = useHover((hover) => hover.pointer);
  const isBusy = useStudio(({ interaction }) => interaction !== undefined);
  const stamp = brushStamp(brush);
  if (!pointer || !stamp || isBusy) return null;
  const way = wayOf(pointer);
  const [x, y] = pointer.point.map(Math.floor) as Point;
  const area = way === 'brush' ? heldAt(stamp, pointer.point) : { minX: x, minY: y, maxX: x + 1, maxY: y + 1 };
  return <StampPreview stamp={way === 'pick' ? undefined : stamp} area={area} />;
}

/** Shows what the picture does not: which cells of the layer are bare, and while erasing, which tiles are by hand. */
function HandTileMarks(): ReactNode {
  const brush = useTileBrush();
  const tiles = useStudio((state) => currentLevel(state).handTiles);
  const { zoom } = useCamera();
  const rows = handLayers(tiles).get(brushLayer(brush).id)?.rows;
  if (!rows || zoom < LEAST_MARKED_ZOOM) return null;
  return (
    <Shape
      sceneFunc={({ _context: context }) => {
        const { minX, minY, maxX, maxY } = viewBounds();
        context.beginPath();
        for (let row = Math.floor(minY); row < maxY; row++) {
          for (const { x, y, tile } of rows.get(row) ?? []) {
            if (x < minX - 1 || x > maxX || (tile && brush.paint !== 'erase')) continue;
            context.rect(x + 0.08, y + 0.08, 0.84, 0.84);
            if (!tile) context.lineTo(x + 0.92, y + 0.92);
          }
        }
        Object.assign(context, { strokeStyle: '#ff5fa8', lineWidth: 1 / zoom });
        context.stroke();
      }}
    />
  );
}

export function TileOverlay(): ReactNode {
  return (
    <>
      <HandTileMarks />
      <HeldStamp />
    </>
  );
}
