import { describe, expect, it } from 'vitest';
import { addPlacements, createPlacement } from '../../src/core/editing/placements/edits.ts';
import { makeTwoWay } from '../../src/core/editing/world/exits.ts';
import { joinOpenings } from '../../src/core/editing/world/join-openings.ts';
import { gapAt, overlapsAmong } from '../../src/core/editing/world/places.ts';
import { turnIntoLevels } from '../../src/core/editing/world/tower-levels.ts';
import { checkProject, solveProject } from '../../src/core/play/checks/checker.ts';
import { Game } from '../../src/core/play/movement/game.ts';
import { createLevel } from '../../src/core/project/create.ts';
import { keptTowerSchema } from '../../src/core/project/schema/kept.ts';
import { Cave } from '../../src/core/terrain/cave/cave.ts';
import { concludeWith } from '../../src/studio/commands/pointer.ts';
import { useBrushes } from '../../src/studio/features/drawing/brushes.ts';
import { followOpenLevel, pressInWorld, shownCards, useWorldView } from '../../src/studio/features/world/world-view.ts';
import { cellAt } from '../../src/studio/state/camera.ts';
import { openLevel, select } from '../../src/studio/state/selection.ts';
import { studio, useStudio } from '../../src/studio/state/store.ts';
import { at as pointer, click, doubleClick, drag, press, startWith, steps } from '../editor/scripted.ts';
import { at, level, projectOf, room } from './worlds.ts';

const box = (minX, minY, maxX, maxY) => ({ minX, minY, maxX, maxY });
const places = () => studio().project.levels.map(({ world }) => world);
const missesIn = (project) => checkProject(project).problems.filter(({ kind }) => kind === 'misaligned');

function openRows(stored, x) {
  const { tiles, width, height } = new Cave(stored).toMap();
  return Array.from({ length: height }, (_, y) => y).filter((y) => tiles[y * width + x] === 0);
}

function dragInWorld(from, to) {
  const held = { snap: true, pixel: 0.4 };
  useStudio.setState({ interaction: pressInWorld(pointer(from, held)) });
  studio().interaction.move(pointer(to, held));
  concludeWith((interaction) => interaction.release(pointer(to, held)));
  useWorldView.setState({ shift: undefined });
}

describe('laying levels out', () => {
  it('snaps a dragged level against another, and places both in one step', () => {
    startWith(projectOf(level('a'), level('b'), level('c')));
    followOpenLevel();
    const [a, b] = shownCards().map((card) => card.box);
    dragInWorld([b.minX + 1, b.minY + 1], [a.maxX + 3.4, a.minY - 1]);
    expect(places()).toEqual([at(a.minX, a.minY), at(a.maxX, a.minY), undefined]);
    expect(steps()).toEqual(['Move level']);
  });

  it('fills a gap, and otherwise goes against the nearest level', () => {
    const taken = [box(0, 0, 32, 24), box(52, 0, 84, 24)];
    expect(gapAt([40, 3], [32, 24], taken)).toEqual(box(32, 0, 52, 24));
    expect(gapAt([5, 30], [32, 24], taken)).toEqual(box(0, 24, 32, 48));
    expect(gapAt([5, 5], [32, 24], taken)).toBeUndefined();
  });

  it('never offers a gap that overlaps a level or misses the pointer', () => {
    const taken = [box(0, 0, 32, 24), box(40, 10, 60, 50), box(-5, 30, 35, 37), box(32, -20, 90, 3)];
    for (let x = -40; x < 120; x += 3) {
      for (let y = -50; y < 80; y += 3) {
        const gap = gapAt([x, y], [32, 24], taken);
        if (!gap) continue;
        expect(overlapsAmong([...taken, gap])).toEqual([]);
        expect(overlapsAmong([gap, box(x, y, x + 1, y + 1)])).toHaveLength(1);
      }
    }
  });
});

describe('at a shared edge', () => {
  const three = () => projectOf(level('a', at(0, 0)), level('b', at(32, 3)), level('above', at(32, 3, 1)));

  it.each([
    [
      [20, 12],
      [44, 14],
    ],
    [
      [44, 14],
      [20, 12],
    ],
  ])('a passage from %j opens both sides in one step', (from, to) => {
    const before = three();
    startWith(before);
    useStudio.setState({ toolId: 'passage' });
    expect(useBrushes.getState().passage.roughness).toBeGreaterThan(0);
    drag([from, [32, 13], to]);
    const [a, b, above] = studio().project.levels;
    const through = new Set(openRows(a, 31)).intersection(new Set(openRows(b, 0).map((y) => y + 3)));
    expect(through.size).toBeGreaterThan(0);
    expect(above).toBe(before.levels[2]);
    expect(steps()).toEqual(['Draw passage']);
    press('Mod+z');
    expect(studio().project).toBe(before);
  });

  it('twins move and go together, from either side', () => {
    startWith(three());
    useStudio.setState({ toolId: 'passage' });
    drag([
      [20, 12],
      [32, 12],
      [44, 12],
    ]);
    const twins = () => studio().project.levels.map(({ layers }) => layers[0].shapes[1]);
    press('ArrowDown');
    expect(twins().map((shape) => shape?.points[0])).toEqual([[20, 12.25], [-12, 9.25], undefined]);
    openLevel('b');
    select([twins()[1].id]);
    press('ArrowDown');
    expect(twins()[0].points[0]).toEqual([20, 12.5]);
    press('Delete');
    expect(twins()).toEqual([undefined, undefined, undefined]);
  });

  it('a shape that already lay over a neighbour does not open it when changed', () => {
    const before = projectOf(level('a', at(0, 0), { shapes: [room('spill', 32, 12, 8, 4)] }), level('b', at(32, 0)));
    startWith(before);
    select(['spill']);
    press('ArrowDown');
    expect(steps()).toHaveLength(1);
    expect(studio().project.levels[1]).toBe(before.levels[1]);
  });

  it('a shape that stays inside leaves the neighbour alone', () => {
    const before = three();
    startWith(before);
    drag([
      [4, 4],
      [20, 16],
    ]);
    expect(studio().project.levels[1]).toBe(before.levels[1]);
  });

  it('reports openings that miss each other, and joins them', () => {
    const project = projectOf(
      level('a', at(0, 0), { shapes: [room('out', 28, 8, 8, 2)] }),
      level('b', at(32, 3), { shapes: [room('in', 4, 15, 8, 2)] }),
    );
    const [problem, ...others] = missesIn(project);
    expect([problem, others]).toMatchObject([{ levelId: 'a', x: 31.5, y: 8 }, []]);
    const joined = joinOpenings(project, problem);
    expect(missesIn(joined)).toEqual([]);
    expect(openRows(joined.levels[0], 31)).toEqual(expect.arrayContaining([7, 8, 12, 17, 18]));
    expect(openRows(joined.levels[1], 0)).toEqual(expect.arrayContaining([4, 5, 9, 14, 15]));
  });

  it('a click enters the neighbour and moves nothing on screen, and a double click draws nothing', () => {
    startWith(three());
    const [x, y] = cellAt([100, 100]);
    click([40, 10]);
    expect(studio().levelId).toBe('b');
    expect(cellAt([100, 100])).toEqual([expect.closeTo(x - 32), expect.closeTo(y - 3)]);
    doubleClick([8, 7]);
    expect(steps()).toEqual([]);
  });
});

describe('a two-way pair', () => {
  const pair = (marker, fields) =>
    projectOf(
      level('a', undefined, { markers: [{ id: 'out', type: 'exit', x: 9, y: 9, fields }] }),
      level('b', undefined, { markers: [{ id: 'there', x: 12, y: 10, ...marker }] }),
    );

  it.each([
    [{ type: 'start' }, { level: 'b' }, 2],
    [{ type: 'exit' }, { to: 'there' }, 1],
  ])('leads back from %j', (marker, fields, count) => {
    const game = new Game(makeTwoWay(pair(marker, fields), 'out'));
    const [out] = game.levels[0].markers;
    const back = game.destinations.get(out).marker;
    expect(back).toMatchObject({ type: 'exit', x: 12, y: 10 });
    expect(game.destinations.get(back).marker).toBe(out);
    expect(game.levels[1].markers).toHaveLength(count);
  });

  it('does not take over an exit that leads elsewhere', () => {
    const project = pair({ type: 'exit', fields: { level: 'b' } }, { to: 'there' });
    expect(() => makeTwoWay(project, 'out')).toThrow('already leads');
  });
});

describe('a tower as levels', () => {
  it.each([
    ['one', 64],
    ['two', 36],
    ['three', 120],
  ])('of seed %s can be finished', (seed, side) => {
    const tower = keptTowerSchema.parse({ id: 'tower', name: 'Spire', seed, floors: 6 });
    const blank = { ...projectOf(createLevel('Street', side, side)), towers: [tower] };
    const placement = createPlacement(blank, blank.levels[0], 'tower', [side / 2, side / 2]);
    const placed = { ...blank, levels: [addPlacements(blank.levels[0], [placement])] };
    const project = turnIntoLevels(placed, placed.levels[0].id, placement.id);
    expect(project.levels.map(({ world }) => world.depth)).toEqual([0, 1, 2, 3, 4, 5]);
    expect(checkProject(project).problems).toEqual([]);
    expect(solveProject(project).verdict).toBe('proved');
  });
});
