import { useCallback, type ReactNode } from 'react';
import type { Project } from '../../../../core/project/schema/project.ts';
import type { CustomTileset } from '../../../../core/project/schema/tileset.ts';
import { committedLevel, useStudio } from '../../../state/store.ts';
import { BitmapCanvas } from '../../../widgets/BitmapCanvas.tsx';
import { useTilesetJob } from './tileset-job.ts';

/** Every kind of edge, corner and end. "#" is the material. */
const PATTERN = [
  '############',
  '####....####',
  '#.#..#.....#',
  '###....###.#',
  '#...#..###.#',
  '#..###..#..#',
  '#...#......#',
  '############',
];
const MOST_PIXELS_A_CELL = 64;

interface SampleProps {
  project: Pick<Project, 'sheets' | 'pictures' | 'materials'>;
  tileset: CustomTileset;
  material?: string;
  pattern?: readonly string[];
  /** It leaves out the message of a sheet that cannot be used. */
  isSwatch?: boolean;
}

/** A few cells as a tileset draws them, kept up to date. */
export function Sample({ project, tileset, material = 'rock', pattern = PATTERN, isSwatch }: SampleProps): ReactNode {
  const { sheets, pictures, materials } = project;
  const view = useStudio((state) => committedLevel(state).view);
  const { result, problem } = useTilesetJob(
    useCallback(
      (jobs) => {
        const groups = tileset.layers?.flatMap((layer) => layer.groups) ?? [];
        const ids = new Set(
          groups.flatMap(({ rules = [], terrain }) => [terrain, ...rules].map((each) => each?.sheet)),
        );
        const used = sheets?.filter(({ id }) => ids.has(id)) ?? [];
        const shown = pictures.filter(({ id }) => [tileset, ...used].some(({ picture }) => picture === id));
        const tileSize = Math.min(MOST_PIXELS_A_CELL, Math.max(16, ...used.map(({ cellSize }) => cellSize)));
        const rows = pattern.map((row) => Array.from(row, (cell) => (cell === '#' ? material : 'floor')));
        const owner = { tilesets: [tileset], sheets: used, pictures: shown, materials };
        return jobs.sample(owner, rows, { tileset: tileset.id, tileSize, view });
      },
      [tileset, sheets, pictures, materials, material, pattern, view],
    ),
  );
  if (isSwatch) return <BitmapCanvas bitmap={result} />;
  if (problem) return <p className="problem">{problem}</p>;
  return <BitmapCanvas className="sample checkered" bitmap={result} />;
}
