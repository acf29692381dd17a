// The World view's state, and what the user can do there. None of it needs a window.
import { create } from 'zustand';
import { boundsOfPoints, boundsOverlap, uniteBounds, type Bounds } from '../../../core/base/bounds.ts';
import { deleteLevel, levelLike } from '../../../core/editing/structure/levels.ts';
import { gapAt, placeAt, planeOf, snapShift, withPlaces, type Plane } from '../../../core/editing/world/places.ts';
import type { Point } from '../../../core/project/schema/shape.ts';
import { dragging } from '../../commands/pointer.ts';
import { cameraShowing } from '../../state/camera.ts';
import { edit } from '../../state/history.ts';
import { openLevel } from '../../state/selection.ts';
import { currentLevel, NOTHING, studio, useStudio, type Camera } from '../../state/store.ts';
import type { Interaction, Pointer } from '../../state/tool.ts';
import { entering } from '../levels/actions.ts';
import { boxAt, cardsOf, type Card } from './board.ts';
import type { Marks } from './paint-world.ts';

/** CSS pixels from which an edge catches another. */
const SNAP_PIXELS = 10;
const FIT = { margin: 32, most: 8 };

interface WorldView extends Marks {
  plane: Plane;
  camera: Camera;
  viewport: { width: number; height: number };
  /** How far the chosen levels have been dragged. */
  shift: Point | undefined;
}

export const useWorldView = create<WorldView>(() => ({
  plane: { name: '', depth: 0 },
  camera: { x: 0, y: 0, zoom: 1 },
  viewport: { width: 800, height: 600 },
  chosen: NOTHING,
  shift: undefined,
  gap: undefined,
  marquee: undefined,
}));

const view = useWorldView.getState;

function shifted(card: Card, [right, down]: Point): Card {
  return { ...card, box: boxAt([card.box.minX + right, card.box.minY + down], card.level), isPlaced: true };
}

function restingCards(): Card[] {
  return cardsOf(studio().project, view().plane);
}

function isChosen({ level }: Card): boolean {
  return view().chosen.has(level.id);
}

/** With those that are being dragged on top. */
export function shownCards(): Card[] {
  const [cards, { shift }] = [restingCards(), view()];
  if (!shift) return cards;
  return [...cards.filter((card) => !isChosen(card)), ...cards.filter(isChosen).map((card) => shifted(card, shift))];
}

export function cardAt(point: Point): Card | undefined {
  return restingCards().findLast(({ box }) => boundsOverlap(box, boundsOfPoints([point])));
}

export function fitWorld(): void {
  const boxes = restingCards().map(({ box }) => box);
  if (boxes.length === 0) return;
  useWorldView.setState({ camera: cameraShowing(boxes.reduce(uniteBounds), view().viewport, FIT.margin, FIT.most) });
}

export function showPlane(plane: Plane): void {
  const isAnotherWorld = plane.name !== view().plane.name;
  useWorldView.setState({ plane, gap: undefined });
  if (isAnotherWorld) fitWorld();
}

/** Keeps the open level chosen and in sight, whatever opened or moved it. */
export function followOpenLevel(): void {
  const level = currentLevel(studio());
  showPlane(planeOf(level) ?? view().plane);
  if (!view().chosen.has(level.id)) useWorldView.setState({ chosen: new Set([level.id]) });
  const { camera, viewport } = view();
  const [width, height] = [viewport.width / camera.zoom, viewport.height / camera.zoom];
  const box = restingCards().find((card) => card.level === level)?.box;
  if (!box || boundsOverlap(box, { minX: camera.x, minY: camera.y, maxX: camera.x + width, maxY: camera.y + height }))
    return;
  const [x, y] = [(box.minX + box.maxX - width) / 2, (box.minY + box.maxY - height) / 2];
  useWorldView.setState({ camera: { ...camera, x, y } });
}

function choose(ids: string[]): void {
  useWorldView.setState({ chosen: new Set(ids) });
  if (ids.length > 0 && !ids.includes(studio().levelId)) openLevel(ids.at(-1)!);
}

export function chooseAll(): void {
  choose(restingCards().map(({ level }) => level.id));
}

/** Chooses the nearest level that lies this way from the open one. */
export function chooseTowards([right, down]: Point): void {
  const cards = restingCards();
  const centreOf = ({ box }: Card): Point => [(box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2];
  const open = cards.find(({ level }) => level.id === studio().levelId);
  const cost = (card: Card): number => {
    if (!open) return 0;
    const [x, y] = centreOf(card).map((at, axis) => at - centreOf(open)[axis]!) as Point;
    const ahead = x * right + y * down;
    return ahead > 0 ? ahead + 3 * Math.abs(x * down - y * right) : Infinity;
  };
  const [next] = cards.filter((card) => cost(card) < Infinity).sort((a, b) => cost(a) - cost(b));
  if (next) choose([next.level.id]);
}

/** A level with no place that one of them now touches gets its place too, or it would slip away. */
function settle(label: string, moved: Card[], plane = view().plane): void {
  const touched = restingCards().filter(
    (card) => !card.isPlaced && plane === view().plane && moved.some(({ box }) => boundsOverlap(box, card.box)),
  );
  const places = [...touched, ...moved].map(
    ({ level, box }) => [level.id, placeAt([box.minX, box.minY], plane)] as const,
  );
  edit(label, (project) => withPlaces(project, new Map(places)));
}

export function moveChosen(shift: Point): void {
  const moved = restingCards()
    .filter(isChosen)
    .map((card) => shifted(card, shift));
  settle(moved.length === 1 ? 'Move level' : 'Move levels', moved);
}

export function moveChosenInDepth(step: number): void {
  const { plane } = view();
  settle('Change depth', restingCards().filter(isChosen), { ...plane, depth: plane.depth + step });
}

export function placeWaiting(): void {
  settle(
    'Place levels',
    restingCards().filter(({ isPlaced }) => !isPlaced),
  );
}

export function deleteChosen(): void {
  const ids = restingCards()
    .filter(isChosen)
    .map(({ level }) => level.id);
  edit(ids.length === 1 ? 'Delete level' : 'Delete levels', (project) => ids.reduce(deleteLevel, project));
}

/** Where a new level would go. */
export function gapFor(point: Point): Bounds | undefined {
  const { width, height } = currentLevel(studio());
  const taken = restingCards().map(({ box }) => box);
  return gapAt(point, [width, height], taken);
}

export function addLevelIn(box: Bounds): void {
  const { project } = studio();
  const size = { width: box.maxX - box.minX, height: box.maxY - box.minY };
  const level = { ...levelLike(project, currentLevel(studio())), ...size };
  const cards = [...restingCards().filter((card) => !card.isPlaced && boundsOverlap(card.box, box)), { level, box }];
  const places = new Map(cards.map((card) => [card.level.id, placeAt([card.box.minX, card.box.minY], view().plane)]));
  edit(
    'Add level',
    (before) => withPlaces({ ...before, levels: [...before.levels, level] }, places),
    entering(level.id),
  );
}

/** In the first gap to the right of the open level, or else in the middle of the view. */
export function addLevelBeside(): void {
  const { camera, viewport } = view();
  const open = restingCards().find(({ level }) => level.id === studio().levelId)?.box;
  const middle: Point = [camera.x + viewport.width / camera.zoom / 2, camera.y + viewport.height / camera.zoom / 2];
  const [x, y] = open ? [open.maxX, open.minY] : middle;
  const edges = [x, ...restingCards().map(({ box }) => box.maxX)].filter((edge) => edge >= x).sort((a, b) => a - b);
  addLevelIn(
    edges
      .values()
      .map((edge) => gapFor([edge, y]))
      .find(Boolean)!,
  );
}

export function leaveWorldView(): void {
  useStudio.setState({ stage: undefined });
}

function dragCards(start: Pointer, { level }: Card): Interaction {
  const wasChosen = view().chosen.has(level.id);
  if (!wasChosen) choose([...(start.constrain ? view().chosen : []), level.id]);
  const { true: moving = [], false: still = [] } = Object.groupBy(restingCards(), (card) => `${isChosen(card)}`);
  const others = still.map(({ box }) => box);
  return dragging(start, {
    move({ point, pixel, snap }) {
      const free = point.map((at, axis) => Math.round(at - start.point[axis]!)) as Point;
      const box = moving.map((card) => shifted(card, free).box).reduce(uniteBounds);
      const [right, down] = snap ? snapShift(box, others, SNAP_PIXELS * pixel) : [0, 0];
      useWorldView.setState({ shift: [free[0] + right, free[1] + down] });
    },
    drop: () => moveChosen(view().shift!),
    click() {
      if (!start.constrain) choose([level.id]);
      else if (wasChosen) choose([...view().chosen].filter((id) => id !== level.id));
    },
  });
}

function dragMarquee(start: Pointer): Interaction {
  const kept = start.constrain ? [...view().chosen] : [];
  return dragging(start, {
    move: ({ point }) => useWorldView.setState({ marquee: boundsOfPoints([start.point, point]) }),
    drop() {
      const caught = restingCards().filter(({ box }) => boundsOverlap(box, view().marquee!));
      choose([...kept, ...caught.map(({ level }) => level.id)]);
    },
    click: () => choose(kept),
  });
}

/** Its points are in the world's cells. */
export function pressInWorld(start: Pointer): Interaction {
  useWorldView.setState({ gap: undefined });
  const card = cardAt(start.point);
  return card ? dragCards(start, card) : dragMarquee(start);
}
