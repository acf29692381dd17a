import { InputError } from '../../base/errors.ts';
import { clamp } from '../../base/math.ts';
import { cityGenerator } from '../../generators/city/city.ts';
import { placedIn, type Placed } from '../../generators/placing/placed.ts';
import { onWholeCells } from '../../generators/placing/poses.ts';
import { findSource, scaleOf, type Source } from '../../generators/placing/sources.ts';
import { createId, createLayer, roundStored } from '../../project/create.ts';
import { freeName } from '../../project/names.ts';
import { changeLevelsAndPrefabs } from '../../project/prefabs.ts';
import { placementSchema, type Placement } from '../../project/schema/placement.ts';
import type { Layer, Level, Project } from '../../project/schema/project.ts';
import type { Point, Shape } from '../../project/schema/shape.ts';

/** The most of a level's width and height that a new placement takes. */
const FIRST_SHARES = { top: [0.8, 0.5], side: [1, 0.8] } as const;

/** It keeps its centre in a top view, and its feet in a side view. */
function atScale(placement: Placement, source: Source, view: Level['view'], wanted: number): Placement {
  const scale = Math.max(wanted, source.leastScale);
  const [width, height] = [roundStored(source.size.width * scale), roundStored(source.size.height * scale)];
  const y = view === 'top' ? placement.y : roundStored(placement.y + (placement.height - height) / 2);
  return { ...placement, y, width, height };
}

/** At a scale that the user chose. At 1 it takes each new seed's own size again. */
export function rescaled(placement: Placement, source: Source, view: Level['view'], scale: number): Placement {
  const { keepsBox: _forgotten, ...free } = placement;
  return onWholeCells(atScale(free, source, view, scale));
}

/** Another city or tower in the same box, which grows only where that one cannot be made to fit. */
export function showing(placement: Placement, source: Source, view: Level['view']): Placement {
  const least = atScale(placement, source, view, source.leastScale);
  const { y, height } = least.height > placement.height ? least : placement;
  return { ...placement, source: source.kept.id, y, height, width: Math.max(placement.width, least.width) };
}

/** What is placed keeps its width and its middle, and takes the height that it has in the new view. */
export function seenFrom(project: Project, level: Level, view: Level['view']): Level {
  const turn = (placement: Placement): Placement => {
    const [was, now] = [level.view, view].map((each) => findSource(project, placement.source, each));
    if (!was || !now) return placement;
    const { width, height } = atScale(
      placement,
      now,
      view,
      (was.size.width * scaleOf(was, placement)) / now.size.width,
    );
    const feet = placement.y + placement.height / 2;
    // By whole cells, and by the same amount each way, so that turning back undoes it. Its feet stay in the level.
    const bottom = Math.min(feet + Math.trunc((height - placement.height) / 2), Math.max(feet, level.height));
    return { ...placement, y: roundStored(bottom - height / 2), width, height };
  };
  return { ...level, view, ...(level.placements && { placements: level.placements.map(turn) }) };
}

export function sourceOrRefuse(project: Project, id: string, view: Level['view']): Source {
  const source = findSource(project, id, view);
  if (!source) throw new InputError('That city or tower is not in this project.');
  return source;
}

/** The city of a side view whose sky holds a point. */
function cityAt(project: Project, level: Level, [x, y]: Point): Placed | undefined {
  return placedIn(project, level).findLast(
    ({ source, layout, left, top }) =>
      source.generator === cityGenerator &&
      x >= left &&
      x <= left + layout.width &&
      y >= top &&
      y <= top + layout.height,
  );
}

/**
 * Centred near a point, inside the level, and scaled down if it would not fit. In a side view, a tower that is put in a
 * city stands on its street, under its sky.
 */
export function createPlacement(project: Project, level: Level, sourceId: string, [x, y]: Point): Placement {
  const source = sourceOrRefuse(project, sourceId, level.view);
  const [across, down] = FIRST_SHARES[level.view];
  const city = level.view === 'side' && source.generator !== cityGenerator ? cityAt(project, level, [x, y]) : undefined;
  const room = { width: level.width * across, height: (city?.layout ?? level).height * down };
  const blank = placementSchema.parse({ id: createId(), source: sourceId, x: 0, y: 0, ...source.size });
  const sized = atScale(blank, source, 'top', Math.min(1, scaleOf(source, room)));
  const within = (at: number, length: number, side: number): number =>
    length > side ? side / 2 : clamp(at, length / 2, side - length / 2);
  return onWholeCells({
    ...sized,
    x: within(x, sized.width, level.width),
    y: city ? city.top + city.layout.height - sized.height / 2 : within(y, sized.height, level.height),
    clearing: !city,
  });
}

export function addPlacements(level: Level, added: Placement[]): Level {
  return { ...level, placements: [...(level.placements ?? []), ...added] };
}

function hasOwnSize({ width, height }: Placement, { size }: Source): boolean {
  return width === roundStored(size.width) && height === roundStored(size.height);
}

/**
 * After an edit of a city or tower: its placements keep their scale as it grows or shrinks, and go if it has gone.
 * A new seed may pick any size, so one that was scaled to fit a place keeps its box instead. That is stored,
 * since a seed on the way may happen to have the very size of the box.
 */
export function followSource(before: Project, after: Project, sourceId: string): Project {
  const follow = (level: Level): Level => {
    if (!level.placements?.some(({ source }) => source === sourceId)) return level;
    const [was, now] = [findSource(before, sourceId, level.view), findSource(after, sourceId, level.view)];
    if (!was || (was.size.width === now?.size.width && was.size.height === now.size.height)) return level;
    const placements = level.placements.flatMap((placement) => {
      if (placement.source !== sourceId) return placement;
      if (!now) return [];
      const isScaled = placement.keepsBox || !hasOwnSize(placement, was);
      if (isScaled && now.kept.seed !== was.kept.seed) return { ...placement, keepsBox: true };
      return atScale(placement, now, level.view, scaleOf(was, placement));
    });
    return { ...level, placements };
  };
  return changeLevelsAndPrefabs(after, follow);
}

/** The same cave, with these placements as ordinary shapes and markers in layers of their own. */
export function turnIntoShapes(project: Project, level: Level, ids: ReadonlySet<string>): Level {
  let { layers, markers } = level;
  const placed = placedIn(project, level).filter(({ placement }) => ids.has(placement.id));
  const layerOf = (name: string, shapes: Shape[]): Layer[] =>
    shapes.length === 0
      ? []
      : [{ ...createLayer(freeName(name, layers)), shapes: shapes.map((shape) => ({ ...shape, id: createId() })) }];
  for (const { source, openings, walls, markers: own } of placed) {
    layers = [...layerOf(`${source.kept.name} clearing`, openings), ...layers, ...layerOf(source.kept.name, walls)];
    markers = markers.concat(own.map((marker) => ({ ...marker, id: createId() })));
  }
  const turned = new Set(placed.map(({ placement }) => placement));
  return { ...level, layers, markers, placements: level.placements?.filter((placement) => !turned.has(placement)) };
}
