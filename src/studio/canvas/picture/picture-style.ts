import type { Level, Project } from '../../../core/project/schema/project.ts';
import type { StudioState } from '../../state/store.ts';

type Materials = Pick<Project, 'look' | 'tilesets' | 'pictures'>;

/** Everything but the shapes that decides how a level's picture looks. */
export interface PictureStyle extends Materials {
  view: StudioState['view'];
  grid: boolean;
}

export function pictureStyle(
  project: Materials,
  level: Level,
  view: PictureStyle['view'],
  grid: boolean,
): PictureStyle {
  const tilesets = project.tilesets.filter(({ id }) => view === 'tiles' && id === level.tileset);
  const pictures = project.pictures.filter(({ id }) => id === tilesets[0]?.picture);
  return { view, grid, look: project.look, tilesets, pictures };
}

/** Two pictures with the same list differ only where their shapes do. */
export function styleIdentity(level: Level, style: PictureStyle): unknown[] {
  const tiles = style.view === 'tiles' ? [level.tileSize, style.tilesets[0], style.pictures[0]] : [];
  return [style.view, style.look, style.grid, level.view, level.tileset, ...tiles];
}
