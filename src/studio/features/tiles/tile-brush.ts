import { create } from 'zustand';
import { boundsOfPoints, squareAt } from '../../../core/base/bounds.ts';
import { BARE, stampOfBlock, type Stamp } from '../../../core/editing/tiles/hand-tile-stamps.ts';
import { PLAIN_ROCK, sheetChoices, tilerAtHand } from '../../../core/editing/tiles/rule-traces.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import type { TileAddress } from '../../../core/project/schema/sheet.ts';
import type { TilesetLayer } from '../../../core/project/schema/tileset.ts';
import type { ArtSheet } from '../../../core/scene/layers/art-sheet.ts';
import { handLayers } from '../../../core/scene/tiling/hand-tiles.ts';
import { layersOfTileset, MATERIALS } from '../../../core/scene/tiling/tiling.ts';
import { committedLevel, committedProject, studio, useStudio } from '../../state/store.ts';

export const TILE_TOOL = 'tile';
export const WAYS = ['brush', 'rectangle', 'fill', 'pick'] as const;

export interface TileBrush {
  way: (typeof WAYS)[number];
  paint: 'tiles' | 'erase' | 'bare';
  /** These three are wishes: what they name may have gone, or belong to another level's tileset. */
  layerId?: string;
  sheetId?: string;
  stamp?: Stamp;
}

export const useTileBrush = create<TileBrush>(() => ({ way: 'brush', paint: 'tiles' }));

type BrushLayer = Pick<TilesetLayer, 'id' | 'name' | 'inFront'>;

/** A layer with no rules that every level has, over those of its tileset. */
const DETAILS = 'details';

/** Those that show, from the bottom up, with any that hand tiles have kept from another tileset. */
export function brushLayers(project: Project, level: Level): BrushLayer[] {
  const tileset = project.tilesets.find(({ id }) => id === level.tileset);
  const [own, fixed] = [layersOfTileset(tileset), layersOfTileset(undefined)];
  const wanted = new Set([
    ...(tileset?.standIns === false ? [] : [MATERIALS]),
    ...handLayers(level.handTiles).keys(),
    DETAILS,
  ]);
  const others = [...wanted]
    .filter((id) => !own.some((layer) => layer.id === id))
    .map((id) => fixed.find((layer) => layer.id === id) ?? { id, name: 'From another tileset', inFront: false });
  const layers = [...own.filter(({ hidden }) => !hidden), ...others];
  return layers.length > 0 ? layers.sort((a, b) => Number(a.inFront) - Number(b.inFront)) : [...own];
}

/** From the top down. */
export function useLayerOptions(): { value: string; label: string }[] {
  const layers = brushLayers(useStudio(committedProject), useStudio(committedLevel));
  return layers.map(({ id, name }) => ({ value: id, label: name })).reverse();
}

/** At first, one on which a tile shows as it is. */
export function brushLayer({ layerId } = useTileBrush.getState()): BrushLayer {
  const layers = brushLayers(committedProject(studio()), committedLevel(studio()));
  return layers.find(({ id }) => id === layerId) ?? layers.find(({ id }) => id === DETAILS) ?? layers.at(-1)!;
}

/** Undefined for one that is missing or damaged. */
export function artSheet(id: string | undefined): ArtSheet | undefined {
  return id === undefined ? undefined : tilerAtHand(committedProject(studio()), committedLevel(studio())).sheet(id);
}

export function brushSheetId({ sheetId } = useTileBrush.getState()): string {
  const choices = sheetChoices(committedProject(studio()), committedLevel(studio()));
  return (choices.find(({ id }) => id === sheetId) ?? choices[0]!).id;
}

/** Takes up tiles to paint with. */
export function takeStamp(stamp: Stamp, rest: Partial<TileBrush>): void {
  useTileBrush.setState(({ way }) => ({ stamp, paint: 'tiles', way: way === 'pick' ? 'brush' : way, ...rest }));
}

export function chooseBlock(sheetId: string, tiles: TileAddress[]): void {
  const { minX, minY, maxX, maxY } = boundsOfPoints(tiles);
  const block = { minX, minY, maxX: maxX + 1, maxY: maxY + 1 };
  takeStamp(stampOfBlock({ ...artSheet(sheetId)!, id: sheetId }, block), { sheetId });
}

const ERASER: Stamp = { rows: [[[]]], step: [1, 1] };
const BARING: Stamp = { rows: [[[BARE]]], step: [1, 1] };

/** The tiles in hand. Until some are chosen, or if their sheet has gone, the first of the sheet on show. */
export function tilesInHand(brush = useTileBrush.getState()): Stamp | undefined {
  const sheets = new Set(brush.stamp?.rows.flat(2).map(({ sheet }) => sheet));
  const offered = new Set(sheetChoices(committedProject(studio()), committedLevel(studio())).map(({ id }) => id));
  if (brush.stamp && sheets.isSubsetOf(offered.add(PLAIN_ROCK))) return brush.stamp;
  const id = brushSheetId(brush);
  const sheet = artSheet(id);
  return sheet && stampOfBlock({ ...sheet, id }, squareAt(0, 0, 1));
}

/** What a stroke would put down now. */
export function brushStamp(brush = useTileBrush.getState()): Stamp | undefined {
  return brush.paint === 'tiles' ? tilesInHand(brush) : brush.paint === 'erase' ? ERASER : BARING;
}
