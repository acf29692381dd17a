// IntGrids: one is the terrain, and the others are paintings that only rules read.
import { sameValue } from '../../../base/same-value.ts';
import { BUILT_IN_MATERIALS, materialNamed } from '../../../project/materials.ts';
import { freeName } from '../../../project/names.ts';
import { BEHAVIOURS, PLAIN_BEHAVIOURS, type Behaviour, type Material } from '../../../project/schema/material.ts';
import type { Note } from '../../exporter/file.ts';
import type { CellGrid } from '../cell-shapes.ts';
import type { Corrections, Guesses } from '../importer.ts';
import type { LayerDefinition, LdtkFile, LdtkLayer, LdtkLevel } from './file.ts';

const EMPTY = 'empty';
const FLOOR = BUILT_IN_MATERIALS[0]!;

/** The first that fits a value's name decides. Any other value is solid. */
const HINTS: [RegExp, Behaviour][] = [
  [/wall|solid|block/i, 'solid'],
  [/ladder|rope|vine|climb/i, 'ladder'],
  [/lava|spike|acid|hazard|damage|death|kill|poison|fire/i, 'hazard'],
  [/water|liquid|swim|ocean|river/i, 'liquid'],
  [/platform|one.?way|ledge/i, 'platform'],
  [/(^|_)(pit|hole)s?($|_)|chasm|abyss/i, 'pit'],
  [/floor|path|road|carpet|backgr|decor|(^|_)(bg|air)($|_)/i, 'ground'],
];

interface Value extends Material {
  value: number;
  count: number;
}

function isFilled({ intGridCsv }: LdtkLayer): boolean {
  return intGridCsv.some(Boolean);
}

/** The IntGrid that a layer's rules read, if it has any. */
export function sourceOf({ type, uid, autoSourceLayerDefUid }: LayerDefinition): number | undefined {
  return type === 'IntGrid' ? uid : type === 'AutoLayer' ? (autoSourceLayerDefUid ?? undefined) : undefined;
}

function guessTerrain(grids: LayerDefinition[], { defs, isKarsts }: LdtkFile): LayerDefinition | undefined {
  const score = ({ uid, identifier }: LayerDefinition): number => {
    const readers = defs.layers.filter((layer) => sourceOf(layer) === uid && layer.autoRuleGroups.length > 0);
    const names = isKarsts ? [/^Materials/] : [/colli|solid/i, /wall|terrain|^ground/i];
    return names.reduce((sum, name) => 2 * sum + Number(name.test(identifier)), 0) * 1000 + readers.length;
  };
  return grids.toSorted((a, b) => score(b) - score(a))[0];
}

/** Its values, after 0, which is an empty cell. */
function valuesOf(grid: LayerDefinition, { levels }: LdtkFile): Value[] {
  const counts = new Map<number, number>();
  for (const { definition, intGridCsv } of levels.flatMap(({ layers }) => layers)) {
    if (definition === grid) for (const value of intGridCsv) counts.set(value, (counts.get(value) ?? 0) + 1);
  }
  const values = grid.intGridValues.map(({ value, identifier, color, groupUid }): Value => {
    const name = identifier || `value ${value}`;
    const group = grid.intGridValuesGroups.find(({ uid }) => uid === groupUid)?.identifier;
    const behaviour =
      BEHAVIOURS.find((each) => each === group) ??
      HINTS.find(([hint]) => hint.test(name))?.[1] ??
      materialNamed({}, name.toLowerCase())?.behaviour ??
      'solid';
    return { value, name, color, behaviour, count: counts.get(value) ?? 0 };
  });
  // Where floors are painted and no walls, the rest is wall.
  const has = (wanted: Behaviour): boolean => values.some(({ behaviour }) => behaviour === wanted);
  const behaviour = has('ground') && !has('solid') ? 'solid' : 'ground';
  return [{ value: 0, name: EMPTY, color: FLOOR.color, behaviour, count: counts.get(0) ?? 0 }, ...values];
}

export class Grids {
  readonly guesses: Pick<Guesses, 'terrain' | 'behaviours'>;
  /** Whether any cell is a ladder or a platform. */
  readonly hasClimbs: boolean = false;
  readonly #file: LdtkFile;
  readonly #note: Note;
  readonly #terrain: LayerDefinition | undefined;
  /** By the uid of the grid, and then by the value. */
  readonly #materials = new Map<number, Map<number, Material>>();
  readonly #own = new Map<string, Material>();

  constructor(file: LdtkFile, corrections: Corrections, note: Note) {
    const grids = file.defs.layers.filter(({ type }) => type === 'IntGrid');
    const terrain = grids.find(({ identifier }) => identifier === corrections.terrain) ?? guessTerrain(grids, file);
    this.#file = file;
    this.#note = note;
    this.#terrain = terrain;
    this.guesses = {
      terrain: { chosen: terrain?.identifier ?? '', among: grids.map(({ identifier }) => identifier) },
      behaviours: [],
    };
    if (!terrain) note('There is no IntGrid, so nothing is solid yet.');
    const corrected = new Map(Object.entries(corrections.behaviours ?? {}));
    // Karst's own grids are all views of the terrain.
    for (const grid of grids.filter((each) => each === terrain || file.isKarsts)) {
      const values = valuesOf(grid, file).map((each) => ({
        ...each,
        behaviour: corrected.get(each.name) ?? each.behaviour,
      }));
      if (grid === terrain)
        this.guesses.behaviours = values.map(({ name, behaviour, color }) => ({ name, behaviour, color }));
      this.hasClimbs ||= values.some(({ behaviour, count }) => count > 0 && ['ladder', 'platform'].includes(behaviour));
      this.#addTerrain(grid, values);
    }
    for (const grid of grids.filter(
      ({ uid, gridSize }) => !this.#materials.has(uid) && gridSize === terrain!.gridSize,
    )) {
      const painted = valuesOf(grid, file).map(({ value, name, color }): [number, Material] => [
        value,
        value === 0 ? FLOOR : this.#added({ name: `${grid.identifier} ${name}`, behaviour: 'ground', color }),
      ]);
      this.#materials.set(grid.uid, new Map(painted));
    }
  }

  /** Those that differ from the built-in ones. */
  get materials(): Material[] {
    return [...this.#own.values()].filter((material) => !sameValue(material, materialNamed({}, material.name)));
  }

  terrainOf({ layers }: LdtkLevel): LdtkLayer | undefined {
    if (!this.#file.isKarsts) return layers.find(({ definition }) => definition === this.#terrain);
    // Every level has every grid, and leaves empty those of other tile sizes, and Materials if it is plain.
    const grids = layers.filter(({ definition }) => definition.type === 'IntGrid');
    const filled = grids.filter(isFilled);
    const gridSize = layers.find(({ gridTiles }) => gridTiles.length > 0)?.definition.gridSize;
    return (
      filled.find(({ definition }) => definition.identifier.startsWith('Materials')) ??
      filled[0] ??
      grids.find(({ definition }) => definition.gridSize === gridSize)
    );
  }

  /** Whether a grid becomes shapes, which rules can read. */
  isLive(uid: number): boolean {
    return this.#materials.has(uid);
  }

  isPainting({ uid }: Pick<LayerDefinition, 'uid'>): boolean {
    return this.isLive(uid) && uid !== this.#terrain?.uid && !this.#file.isKarsts;
  }

  /** LDtk takes a value that is not defined for an empty cell. */
  materialOf(uid: number, value: number): Material {
    const materials = this.#materials.get(uid)!;
    return materials.get(value) ?? materials.get(0)!;
  }

  cellsOf({ definition, intGridCsv }: LdtkLayer, width: number, height: number): CellGrid {
    const materials = this.#materials.get(definition.uid)!;
    const places = new Map(materials.keys().map((value, place) => [value, place]));
    if (intGridCsv.some((value) => !places.has(value)))
      this.#note(`“${definition.identifier}” holds values that it does not define, so those cells are empty.`);
    return {
      width,
      height,
      cells: intGridCsv.map((value) => places.get(value) ?? 0),
      materials: [...materials.values()],
    };
  }

  #added({ name: wanted, behaviour, color }: Material): Material {
    const taken = [...PLAIN_BEHAVIOURS.keys(), ...(this.#file.isKarsts ? [] : this.#own.keys())];
    const material = {
      name: freeName(
        wanted,
        taken.map((name) => ({ name })),
      ),
      behaviour,
      color,
    };
    this.#own.set(material.name, material);
    return material;
  }

  /** New rooms are floor and new walls rock, so those two stand for the values that the rules expect there. */
  #addTerrain(grid: LayerDefinition, values: Value[]): void {
    const materials = new Map(values.map(({ value }) => [value, FLOOR]));
    const rest = new Set(values);
    for (const [plain, behaviour] of PLAIN_BEHAVIOURS) {
      const alike = values.filter((each) => each.behaviour === behaviour);
      const main =
        alike.find(({ name, value }) => value === 0 || name === plain) ?? alike.sort((a, b) => b.count - a.count)[0];
      if (!main) continue;
      rest.delete(main);
      materials.set(main.value, materialNamed({}, plain)!);
      if (main.value !== 0 && main.name !== plain && !this.#file.isKarsts)
        this.#note(`The value “${main.name}” is the material “${plain}”, which is what new shapes are made of.`);
    }
    for (const each of rest) materials.set(each.value, this.#added(each));
    this.#materials.set(grid.uid, materials);
  }
}
