import * as karst from 'karst-studio';
import { readFileSync } from 'node:fs';

function areaOf(points) {
  return Math.abs(points.reduce((sum, [x, y], at) => sum + points.at(at - 1)[0] * y - x * points.at(at - 1)[1], 0)) / 2;
}

const openArea = (polygons) =>
  polygons.reduce(
    (sum, [outline, ...holes]) => holes.reduce((rest, hole) => rest - areaOf(hole), sum + areaOf(outline)),
    0,
  );
const pointsOf = (ring) => Array.from({ length: ring.length / 2 }, (_, at) => [ring[2 * at], ring[2 * at + 1]]);

/** A job that works on the benchmark project. */
const onProject = (work, describe) => (options) => {
  const project = karst.parseProject(readFileSync(options.path, 'utf8'));
  return { work: () => work(project, options), describe };
};

/** Each takes its options, gets ready, and gives the work to time. All but the baseline call the built library. */
export const JOBS = {
  bake: onProject(
    (project) => karst.bakeCave(project, 'level'),
    ({ tiles, regions }) => ({
      tiles: tiles.toBase64(),
      area: openArea(regions.map(({ outline, holes }) => [outline, ...holes].map(pointsOf))),
    }),
  ),
  async baseline(options) {
    const { bakeOnCanvas, SCALE } = await import('./canvas-baseline.ts');
    return onProject(
      (project) => bakeOnCanvas(project.levels[0]),
      ({ tiles, polygons }) => ({ tiles: tiles.toBase64(), area: openArea(polygons) / SCALE ** 2 }),
    )(options);
  },
  open(options) {
    const text = readFileSync(options.path, 'utf8');
    return { work: () => karst.parseProject(text) };
  },
  save: onProject((project) => karst.writeProject(structuredClone(project))),
  check: onProject((project) => karst.checkProject(project)),
  export: onProject(async (project, { settings }) => {
    const { files } = await karst.planExport(project, settings);
    for (const file of files)
      file
        .chunks()
        [Symbol.iterator]()
        .forEach(() => {});
  }),
  async mesh(options) {
    const { Cave } = await import('../../src/core/terrain/cave/cave.ts');
    const { meshCave } = await import('../../src/core/scene/meshing/mesh-cave.ts');
    return onProject((project) => meshCave(new Cave(project.levels[0])).forEach(() => {}))(options);
  },
  cave: ({ side }) => ({ work: () => karst.generateCave({ seed: 'bench', width: side, height: side }) }),
  city: ({ count }) => ({ work: () => karst.generateCity({ seed: 'bench', width: count }) }),
  tower: ({ count }) => ({
    work: () => karst.generateTower({ seed: 'bench', width: 60, depth: 60, floors: count / 10 }),
  }),
};
