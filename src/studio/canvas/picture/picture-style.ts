import { hasClearAir } from '../../../core/project/scenery.ts';
import type { Level, Project } from '../../../core/project/schema/project.ts';
import type { TilingOwner } from '../../../core/scene/tiling/tiling.ts';
import type { StudioState } from '../../state/store.ts';
import { Sender, type Parcel } from '../../workers/mirror.ts';

type Art = TilingOwner & Pick<Project, 'look' | 'materials' | 'sprites' | 'scatters'>;

/** Everything outside a level that decides how its picture looks. */
export interface PictureStyle extends Art {
  view: StudioState['view'];
  grid: boolean;
  /** Only what is behind the player, or only what is in front, on a clear ground. */
  only?: 'behind' | 'front';
  /** Given only to show a dark level's darkness, since they say what its lights are like. */
  markerTypes?: Project['markerTypes'];
}

export function pictureStyle(project: Art, level: Level, view: PictureStyle['view'], grid: boolean): PictureStyle {
  const tilesets = project.tilesets.filter(({ id }) => view === 'tiles' && id === level.tileset);
  const { look, materials = [], sprites = [], scatters = [] } = project;
  const sheets =
    project.sheets?.filter(({ id }) => view === 'tiles' || sprites.some(({ sheet }) => sheet === id)) ?? [];
  const used = new Set([...tilesets, ...sheets, ...materials, ...sprites].map(({ picture }) => picture));
  const pictures = project.pictures.filter(({ id }) => used.has(id));
  return { view, grid, look, materials, sprites, scatters, tilesets, sheets, pictures };
}

/** Two pictures with the same list differ only where their shapes, props, markers and hand tiles do. */
export function styleIdentity(level: Level, style: PictureStyle): unknown[] {
  const { view, look, grid, materials = [], sprites = [], scatters = [], tilesets, sheets = [], pictures } = style;
  const tiles = [level.tileOrigin, level.tiling, ...tilesets];
  return [
    view,
    look,
    grid,
    style.only,
    level.tileset,
    level.view,
    level.tileSize,
    hasClearAir(level),
    ...(style.markerTypes ? [style.markerTypes, level.ambient, level.ambientColor] : []),
    ...materials,
    ...sprites,
    ...scatters,
    ...sheets,
    ...pictures,
    ...(view === 'tiles' ? tiles : []),
  ];
}

const senders = new WeakMap<object, Sender<PictureStyle>>();

/** What a worker lacks of a style, so that sheets and rules cross to it only when they change. */
export function styleUpdate(remote: object, style: PictureStyle): Parcel[] {
  return [...senders.getOrInsertComputed(remote, () => new Sender()).parcelsTo(style)];
}
