import { Stamp as StampIcon } from 'lucide-react';
import { boundsOfPoints, type Bounds } from '../../../core/base/bounds.ts';
import { materialReader } from '../../../core/editing/tiles/hand-tile-anchors.ts';
import { facesAt, reorientStamp, stampSize, type Stamp } from '../../../core/editing/tiles/hand-tile-stamps.ts';
import { cellsWithin, floodedCells, handTilesAt, paintCells } from '../../../core/editing/tiles/hand-tiles.ts';
import { pickUp, tileSeenAt } from '../../../core/editing/tiles/rule-traces.ts';
import type { Level } from '../../../core/project/schema/project.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { flipsOf } from '../../../core/scene/tiling/hand-tiles.ts';
import { commitGesture, editLevel, previewGesture } from '../../state/history.ts';
import { notify, notifyError } from '../../state/notify.ts';
import { committedLevel, NOTHING, studio, useStudio } from '../../state/store.ts';
import type { Interaction, Pointer, Tool } from '../../state/tool.ts';
import { brushLayer, brushLayers, brushStamp, takeStamp, TILE_TOOL, tilesInHand, useTileBrush } from './tile-brush.ts';
import { TileOptions } from './TileOptions.tsx';
import { heldAt, StampPreview, TileOverlay, wayOf } from './TileOverlay.tsx';

const STEP_NAMES = { tiles: 'Paint tiles', erase: 'Erase tiles', bare: 'Make cells bare' };

function stepName(): string {
  return STEP_NAMES[useTileBrush.getState().paint];
}

function cellOf([x, y]: Point): Point {
  return [Math.floor(x), Math.floor(y)];
}

/** Paints cells with a stamp that repeats from `corner`. */
function stamped(level: Level, cells: Point[], stamp: Stamp, [left, top]: Point): Level {
  const { paint } = useTileBrush.getState();
  const paints = cells.map(([x, y]) => ({ x, y, faces: facesAt(stamp, x - left, y - top) }));
  return paintCells(
    level,
    brushLayer().id,
    paint === 'erase' ? paints : paints.filter(({ faces }) => faces.length > 0),
  );
}

/** A block is laid beside itself, never across itself, so a stroke of it has no seams. */
function brushing(stamp: Stamp, start: Pointer): Interaction {
  const { minX: left, minY: top } = heldAt(stamp, start.point);
  const [width, height] = stampSize(stamp);
  const visited = new Set<string>();
  let level = committedLevel(studio());
  let last: Point = [0, 0];
  let fresh: Point[] = [];

  const trace = ({ point }: Pointer): void => {
    const [from, to] = [last, cellOf([(point[0] - left) / width, (point[1] - top) / height])];
    const steps = Math.max(1, Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    for (let step = 0; step <= steps; step++) {
      const [column, row] = from.map((at, axis) => Math.round(at + ((to[axis]! - at) * step) / steps)) as Point;
      if (visited.has(`${column},${row}`)) continue;
      visited.add(`${column},${row}`);
      const [minX, minY] = [left + column * width, top + row * height];
      for (const cell of cellsWithin(level, { minX, minY, maxX: minX + width, maxY: minY + height })) fresh.push(cell);
    }
    last = to;
  };
  return {
    trace,
    move(pointer) {
      trace(pointer);
      if (fresh.length === 0) return;
      // Each draft builds on the last, so that only the new tiles cross to the workers.
      [level, fresh] = [stamped(level, fresh, stamp, [left, top]), []];
      previewGesture(() => level);
    },
    release: () => void commitGesture(stepName()),
  };
}

function boxing(start: Pointer, stamp: Stamp | undefined, drop: (area: Bounds) => void): Interaction {
  let end = start;
  const area = (): Bounds => {
    const box = boundsOfPoints([cellOf(start.point), cellOf(end.point)]);
    return { ...box, maxX: box.maxX + 1, maxY: box.maxY + 1 };
  };
  return {
    move: (pointer) => void (end = pointer),
    release: () => drop(area()),
    Overlay: () => <StampPreview stamp={stamp} area={area()} />,
  };
}

function paintBox(stamp: Stamp, area: Bounds): void {
  editLevel(stepName(), (level) => stamped(level, cellsWithin(level, area), stamp, [area.minX, area.minY]));
}

/** It spreads over one material, and over cells that have the same hand tile or none. Erasing takes any hand tiles. */
function fill(stamp: Stamp, point: Point): void {
  editLevel(stepName(), (level) => {
    const [materialAt, layer] = [materialReader(studio().project, level), brushLayer().id];
    const erases = useTileBrush.getState().paint === 'erase';
    const kindAt = (x: number, y: number): string => {
      const [tiles, material] = [handTilesAt(level, { layer, x, y }), materialAt(x, y)];
      if (erases) return String(tiles.length > 0);
      const top = tiles.findLast((tile) => (tile.material ?? material) === material);
      return top ? JSON.stringify([material, top.sheet, top.tile, flipsOf(top)]) : material!;
    };
    const start = cellOf(point);
    if (erases && handTilesAt(level, { layer, x: start[0], y: start[1] }).length === 0) return level;
    return stamped(level, floodedCells(level, start, kindAt), stamp, start);
  });
}

function pick(area: Bounds): void {
  try {
    const picked = pickUp(studio().project, committedLevel(studio()), area, brushLayer().id);
    if (!picked) return notify('There are no tiles there to pick up.');
    takeStamp(picked.stamp, { layerId: picked.layer, sheetId: picked.stamp.rows.flat(2).at(-1)!.sheet });
  } catch (error) {
    notifyError(error);
  }
}

/** Work that would change nothing to be seen is usually on the wrong layer. */
function mentionOtherLayer(point: Point): void {
  const [{ project }, level, chosen] = [studio(), committedLevel(studio()), brushLayer()];
  const seen = tileSeenAt(project, level, point);
  if (!seen || seen.layer.id === chosen.id) return;
  const { layer, tile } = seen;
  const [x, y] = cellOf(point);
  const order = brushLayers(project, level).map(({ id }) => id);
  const isInVain = {
    tiles: (layer.opacity ?? 1) * tile.opacity === 1 && order.indexOf(layer.id) > order.indexOf(chosen.id),
    erase: 'hand' in tile.by && handTilesAt(level, { layer: chosen.id, x, y }).length === 0,
    bare: true,
  }[useTileBrush.getState().paint];
  if (!isInVain) return;
  notify(`The tile seen here is on “${layer.name}”, and you are working on “${chosen.name}”.`, {
    action: { label: 'Switch', onClick: () => useTileBrush.setState({ layerId: layer.id }) },
  });
}

/** Only the Tiles view shows tiles, and only the inspector, with nothing selected, has room for the sheet. */
export function showTiles(): void {
  useStudio.setState({ view: 'tiles', selection: NOTHING, pointEditing: undefined });
}

function press(pointer: Pointer): Interaction | undefined {
  showTiles();
  const [way, stamp] = [wayOf(pointer), brushStamp()];
  if (way === 'pick') return boxing(pointer, undefined, pick);
  if (!stamp) return undefined;
  mentionOtherLayer(pointer.point);
  if (way === 'brush') return brushing(stamp, pointer);
  if (way === 'rectangle') return boxing(pointer, stamp, (area) => paintBox(stamp, area));
  return { move() {}, release: () => fill(stamp, pointer.point) };
}

export const tileTool: Tool = {
  id: TILE_TOOL,
  label: 'Tile',
  icon: StampIcon,
  key: 'B',
  hint: () => 'Shift drags a rectangle, and Alt picks up. X and Y flip; Z rotates.',
  press,
  placeAt(point) {
    showTiles();
    const stamp = brushStamp();
    if (stamp) paintBox(stamp, heldAt(stamp, point));
  },
  reorient(way) {
    const stamp = tilesInHand();
    if (stamp) takeStamp(reorientStamp(stamp, way), {});
  },
  Options: TileOptions,
  Overlay: TileOverlay,
};
