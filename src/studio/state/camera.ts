import { useShallow } from 'zustand/react/shallow';
import { boundsOfPoints, boundsOverlap, type Bounds } from '../../core/base/bounds.ts';
import { clamp } from '../../core/base/math.ts';
import type { Point } from '../../core/project/schema/shape.ts';
import { currentLevel, studio, useStudio, type Camera, type StudioState } from './store.ts';

const ZOOM = { least: 0.05, most: 256 };
/** CSS pixels round a fitted level. In a world, its neighbours show there. */
const FIT_MARGIN = { alone: 12, inWorld: 48 };

export function cameraShowing(
  bounds: Bounds,
  { width, height }: StudioState['viewport'],
  margin: number,
  most: number,
): Camera {
  const fit = Math.min(
    (width - 2 * margin) / (bounds.maxX - bounds.minX),
    (height - 2 * margin) / (bounds.maxY - bounds.minY),
  );
  const zoom = clamp(fit || 0, ZOOM.least, most);
  return {
    x: (bounds.minX + bounds.maxX - width / zoom) / 2,
    y: (bounds.minY + bounds.maxY - height / zoom) / 2,
    zoom,
  };
}

export function currentCamera(state: StudioState = studio()): Camera {
  const { id, width, height, world } = currentLevel(state);
  const margin = world ? FIT_MARGIN.inWorld : FIT_MARGIN.alone;
  return (
    state.cameras[id] ??
    cameraShowing({ minX: 0, minY: 0, maxX: width, maxY: height }, state.viewport, margin, ZOOM.most)
  );
}

export function useCamera(): Camera {
  return useStudio(useShallow(currentCamera));
}

/** CSS pixels a cell. Divide by it to give an overlay a fixed size on screen. */
export function useZoom(): number {
  return useStudio((state) => currentCamera(state).zoom);
}

export function setCamera(camera: Camera): void {
  useStudio.setState(({ cameras, levelId }) => ({ cameras: { ...cameras, [levelId]: camera } }));
}

/** From CSS pixels on the canvas to cells. */
export function cellAt([left, top]: Point): Point {
  const { x, y, zoom } = currentCamera();
  return [x + left / zoom, y + top / zoom];
}

export function viewCentre(): Point {
  const { width, height } = studio().viewport;
  return cellAt([width / 2, height / 2]);
}

export function viewBounds(state: StudioState = studio()): Bounds {
  const { x, y, zoom } = currentCamera(state);
  return { minX: x, minY: y, maxX: x + state.viewport.width / zoom, maxY: y + state.viewport.height / zoom };
}

/** In CSS pixels. */
export function panned({ x, y, zoom }: Camera, right: number, down: number): Camera {
  return { x: x + right / zoom, y: y + down / zoom, zoom };
}

export function panBy(right: number, down: number): void {
  setCamera(panned(currentCamera(), right, down));
}

export function centreOn([x, y]: Point): void {
  const [[centreX, centreY], { zoom }] = [viewCentre(), currentCamera()];
  panBy((x - centreX) * zoom, (y - centreY) * zoom);
}

/** Pans only if the middle of these bounds is out of view. */
export function reveal({ minX, minY, maxX, maxY }: Bounds): void {
  const middle: Point = [(minX + maxX) / 2, (minY + maxY) / 2];
  if (!boundsOverlap(viewBounds(), boundsOfPoints([middle]))) centreOn(middle);
}

/** Keeps the cell `about` where it is on screen. */
export function zoomed(camera: Camera, factor: number, [aboutX, aboutY]: Point): Camera {
  const zoom = clamp(camera.zoom * factor, ZOOM.least, ZOOM.most);
  const share = camera.zoom / zoom;
  return { x: aboutX + (camera.x - aboutX) * share, y: aboutY + (camera.y - aboutY) * share, zoom };
}

export function zoomBy(factor: number, about: Point = viewCentre()): void {
  setCamera(zoomed(currentCamera(), factor, about));
}

export function showBounds(bounds: Bounds): void {
  setCamera(cameraShowing(bounds, studio().viewport, 64, 64));
}

/** The level then stays fitted, through resizes of the window or the level, until the user pans or zooms. */
export function fitLevel(): void {
  const { [studio().levelId]: _dropped, ...cameras } = studio().cameras;
  useStudio.setState({ cameras });
}
