// Mends a sealed room or a pinch with an ordinary passage. Each guess is put to the checks before it is offered.
import { direction, hypot } from '../../base/math.ts';
import { builtLevel } from '../../generators/placing/built-level.ts';
import { createChecker } from '../../play/checks/checker.ts';
import { bodyOf } from '../../play/movement/rules.ts';
import type { Problem } from '../../play/reach/problem.ts';
import { createId } from '../../project/create.ts';
import { hasTrait } from '../../project/marker-traits.ts';
import type { Level, Project } from '../../project/schema/project.ts';
import { shapeSchema, type Point, type Shape } from '../../project/schema/shape.ts';
import { Cave } from '../../terrain/cave/cave.ts';
import type { TileGrid } from '../../terrain/grid/cave-map.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import { updateById } from '../objects/lists.ts';
import { isEditable, roundPoint, shapeKind } from '../objects/shape-kind.ts';

type Course = [from: Point, to: Point];

/** Cells to each side of a pinch that a passage through it may reach. */
const PINCH_REACHES = [1.5, 3];

export function canDig({ kind, gap }: Problem): boolean {
  return kind === 'narrow' || kind === 'mismatch' || (kind === 'unreachable' && !gap);
}

/** Visits the cells that `enters` lets a flood into, nearest first, until `isGoal`. Gives that cell and where its flood began. */
function flood(
  { width, tiles }: TileGrid,
  seeds: number[],
  enters: (cell: number) => boolean,
  isGoal?: (cell: number) => boolean,
): { cells: number[]; way?: [from: number, to: number] } {
  const origins = new Int32Array(tiles.length).fill(-1);
  const cells = [...seeds];
  for (const seed of seeds) origins[seed] = seed;
  for (const cell of cells) {
    if (isGoal?.(cell)) return { cells, way: [origins[cell]!, cell] };
    const sideways = [cell % width > 0 ? cell - 1 : -1, (cell + 1) % width > 0 ? cell + 1 : -1];
    for (const next of [...sideways, cell - width, cell + width]) {
      if (origins[next] !== -1 || !enters(next)) continue;
      origins[next] = origins[cell]!;
      cells.push(next);
    }
  }
  return { cells };
}

/** The shortest way from the open ground at a spot to that of the start, or with no start to any other. */
function tunnelsFrom(grid: TileGrid, level: Level, spot: Pick<Problem, 'x' | 'y'>): Course[] {
  const { width, tiles } = grid;
  const isOpen = (cell: number): boolean => tiles[cell] === 0;
  const groundAt = ({ x, y }: typeof spot): number[] => {
    const nearest = flood(grid, [Math.floor(y) * width + Math.floor(x)], () => true, isOpen).way;
    return nearest ? flood(grid, [nearest[1]], isOpen).cells : [];
  };
  const start = level.markers.find((marker) => hasTrait(marker, 'start'));
  const [sealed, home] = [new Set(groundAt(spot)), start && new Set(groundAt(start))];
  const isGoal = (cell: number): boolean => isOpen(cell) && !sealed.has(cell) && (home?.has(cell) ?? true);
  const { way } = flood(grid, [...sealed], () => true, isGoal);
  const centreOf = (cell: number): Point => [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
  return way ? [[centreOf(way[0]), centreOf(way[1])]] : [];
}

/** Straight ways through a spot, those with the most open ground at both ends first. */
function waysThrough({ width, tiles }: TileGrid, { x, y }: Problem): Course[] {
  const openAround = ([atX, atY]: Point): number =>
    [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].filter((right) => tiles[Math.floor(atY + down) * width + Math.floor(atX + right)] === 0),
    ).length;
  return PINCH_REACHES.flatMap((reach) =>
    [0, 90, 45, 135]
      .map(direction)
      .map(([cos, sin]): Course => [
        [x - cos * reach, y - sin * reach],
        [x + cos * reach, y + sin * reach],
      ])
      .sort((a, b) => Math.min(...b.map(openAround)) - Math.min(...a.map(openAround)))
      .slice(0, 2),
  );
}

/** On top, so that no wall covers it. */
export function withDug(project: Project, levelId: string, passage: Shape): Project {
  const levels = updateById(project.levels, levelId, (level) =>
    shapeKind.copying!.insert(level, [passage], level.layers.findLast(isEditable)?.id),
  );
  return { ...project, levels };
}

/** A shaft is no use without a ladder, which has to stand on the ground below it. */
function withLadder({ width, tiles }: TileGrid, course: Course): { points: Point[]; material: string } {
  const [top, [x, y]] = course.toSorted((a, b) => a[1] - b[1]) as Course;
  let row = Math.floor(y);
  while (tiles[(row + 1) * width + Math.floor(x)] === 0) row++;
  return { points: [top, [x, y], [x, row + 0.5]], material: 'ladder' };
}

/** Of the passages with which the problem is gone, the one that leaves the fewest others. */
export function passageToMend(project: Project, problem: Problem): Shape | undefined {
  const level = builtLevel(
    project,
    project.levels.find(({ id }) => id === problem.levelId)!,
  );
  const grid = new Cave(level, project).tilesIn(wholeLevel(level));
  const body = bodyOf(project, level);
  const width = Math.ceil(Math.max(body.width, body.height)) + 0.5;
  const checker = createChecker();
  const before = checker.check(project).problems;
  const isSame = ({ kind, levelId, x, y }: Problem): boolean =>
    kind === problem.kind && levelId === level.id && hypot(x - problem.x, y - problem.y) < 1;

  const tunnels = problem.kind === 'unreachable' ? tunnelsFrom(grid, level, problem) : [];
  // What is unreachable with no rock in the way lies beyond a pinch.
  const pinch =
    problem.kind === 'unreachable'
      ? before.find(({ kind, levelId }) => kind === 'narrow' && levelId === level.id)
      : problem;
  const courses = tunnels.length > 0 || !pinch ? tunnels : waysThrough(grid, pinch);
  const forms = [
    ...courses.map((points) => ({ points, width: width + 1 })),
    ...(level.view === 'side' ? tunnels.map((course) => ({ ...withLadder(grid, course), width })) : []),
  ];
  let best = { passage: undefined as Shape | undefined, left: before.length };
  for (const { points, ...form } of forms) {
    const passage = shapeSchema.parse({
      id: createId(),
      role: 'passage',
      kind: 'path',
      points: points.map(roundPoint),
      ...form,
    });
    const { problems } = checker.check(withDug(project, level.id, passage));
    if (problems.length < best.left && !problems.some(isSame)) best = { passage, left: problems.length };
    if (best.left === 0) break;
  }
  return best.passage;
}
