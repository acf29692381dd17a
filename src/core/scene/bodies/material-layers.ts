import { channelsOf } from '../../base/color.ts';
import { createRaster, type Raster } from '../../base/raster.ts';
import { isSolid, materialNamed, type MaterialOwner } from '../../project/materials.ts';
import type { Behaviour, Material } from '../../project/schema/material.ts';
import type { Ring } from '../../terrain/grid/cave-map.ts';
import { wholeLevel } from '../../terrain/grid/chunks.ts';
import type { Mask } from '../../terrain/masks/mask.ts';
import { cellsFrom, OWN_BODY, tileCell } from '../layers/cells.ts';
import type { BodyLayer, Scene, SceneLayer, TileLayer } from '../layers/scene.ts';
import { packTiles, type CellKind, type TileSheet } from '../layers/tile-sheet.ts';
import type { SmoothSource } from '../smooth/smooth-layers.ts';
import { paintedNames } from '../tiling/stand-ins.ts';
import { smoothStretches, tiledStretches, type Stretches } from './stretches.ts';

const SENSED: readonly Behaviour[] = ['liquid', 'hazard', 'pit', 'ladder'];
const STOOD_ON: readonly Behaviour[] = ['platform', 'ladder'];
const SHEET_COLUMNS = 16;

type Source = Pick<SmoothSource, 'level' | 'cave'>;

/** A solid that an ability opens. */
function isGate(material: Material): boolean {
  return isSolid(material) && Boolean(material.needs);
}

/** The materials that a game must be told of, by their places in the cave's list. A plain level has none. */
export function materialsInUse(project: MaterialOwner, { level, cave }: Source): Map<number, Material> {
  const names = new Set(paintedNames(level)).difference(new Set(['floor', 'rock']));
  if (isGate(materialNamed(project, 'rock')!)) names.add('rock');
  if (names.size === 0) return new Map();
  return new Map([...cave().materials.list.entries()].filter(([, { name }]) => names.has(name)));
}

function kindOf(material: Material): CellKind {
  const { name, color, behaviour, needs } = material;
  return { name, color, behaviour, needs: needs || undefined, solid: isSolid(material) };
}

/** A tile of one colour for each kind. */
function kindSheet(kinds: readonly CellKind[], tileSize: number): TileSheet {
  const swatch = ({ color }: CellKind): Raster => {
    const [picture, pixel] = [createRaster(tileSize, tileSize), [...channelsOf(color), 255]];
    for (let at = 0; at < picture.data.length; at += 4) picture.data.set(pixel, at);
    return picture;
  };
  return {
    // Levels of one project differ only in how many stand-ins end their lists.
    id: `cells-of-${kinds.length}`,
    name: 'Cells',
    tileSize,
    columns: SHEET_COLUMNS,
    image: packTiles(kinds.map(swatch), SHEET_COLUMNS),
    // A game that takes collision from every layer must not find a square under a slope, or in an opened gate.
    kinds: kinds.map((kind) => ({ ...kind, solid: false })),
    tiles: kinds.map((_, kind) => ({ kind })),
  };
}

/** What the materials of one level are to a game, as layers of its scene. */
export class MaterialLayers {
  readonly #source: Source;
  readonly #used: ReadonlyMap<number, Material>;

  constructor(project: MaterialOwner, source: Source) {
    this.#source = source;
    this.#used = materialsInUse(project, source);
  }

  /** Where the smooth style's rock is not: open ground, and the solids that are bodies of their own. */
  clearOfRock(): Mask {
    const cave = this.#source.cave();
    if (!this.#used.values().some(isGate)) return cave;
    const { materials } = cave;
    return materials.shown(materials.list.flatMap((each, place) => (isSolid(each) && !isGate(each) ? [] : place)));
  }

  addToSmooth(scene: Scene, tolerance: number): Scene {
    const stretches = smoothStretches(() => this.#source.cave().materials, tolerance);
    return { ...scene, layers: [...scene.layers, ...this.#bodyLayers(stretches)] };
  }

  /** They follow the layer Cave, so that they keep their names if a layer of art has the same. */
  addToTiled(scene: Scene): Scene {
    const used = this.#used;
    if (used.size === 0) return scene;
    const { level, cave } = this.#source;
    const kinds = cave().materials.list.map(kindOf);
    const sheet = kindSheet(kinds, level.tileSize);
    const cells = (): Uint8Array => cave().materials.cellsIn(wholeLevel(level));
    const cellsAs =
      (codes: number[]): TileLayer['cellsIn'] =>
      (area) => {
        const values = cave().materials.cellsIn(area);
        return cellsFrom(area, (column, row) => codes[values[row * level.width + column]!]!);
      };
    const flagsIn = cellsAs(kinds.map(({ solid, needs }) => (solid && needs ? OWN_BODY : 0)));
    const withoutGates = (layer: TileLayer): TileLayer => ({
      ...layer,
      cellsIn(area) {
        const flags = flagsIn(area);
        return layer.cellsIn(area).map((cell, at) => cell | flags[at]!);
      },
    });
    const own: SceneLayer[] = [
      {
        kind: 'tiles',
        name: 'Cells',
        dataOnly: true,
        opacity: 0,
        sheets: () => [sheet],
        cellsIn: cellsAs(kinds.map((_, place) => (used.has(place) ? tileCell(place) : 0))),
      },
      ...this.#bodyLayers(tiledStretches(level, () => cave().materials)),
    ];
    const layers = scene.layers.flatMap((layer) => {
      if (layer.kind !== 'tiles' || layer.name !== 'Cave') return layer;
      return [used.values().some(isGate) ? withoutGates(layer) : layer, ...own];
    });
    return { ...scene, layers: [{ kind: 'grid', name: 'Materials', dataOnly: true, kinds, cells }, ...layers] };
  }

  #bodyLayers(stretches: Stretches): BodyLayer[] {
    const layer = (name: string, role: BodyLayer['role'], isWanted: (material: Material) => boolean): BodyLayer[] => {
      const wanted = [...this.#used].filter(([, material]) => isWanted(material));
      const shapesOf = (place: number): Ring[][] =>
        role === 'ledge' ? stretches.topsOf(place).map((top) => [top]) : stretches.of(place);
      const bodies: BodyLayer['bodies'] = () =>
        wanted.flatMap(([place, material]) =>
          shapesOf(place).map((polygons) => ({ kind: kindOf(material), polygons })),
        );
      return wanted.length > 0 ? [{ kind: 'bodies', name, role, bodies }] : [];
    };
    const isSide = this.#source.level.view === 'side';
    return [
      ...layer('Gates', 'gate', isGate),
      ...layer('Platforms', 'ledge', ({ behaviour }) => isSide && STOOD_ON.includes(behaviour)),
      ...layer('Areas', 'area', ({ behaviour }) => SENSED.includes(behaviour)),
    ];
  }
}
