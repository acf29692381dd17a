// What each cell of a map is made of.
import { InputError } from '../../../base/errors.ts';
import { isSolid, materialsOf } from '../../../project/materials.ts';
import { freeName } from '../../../project/names.ts';
import { LIMITS } from '../../../project/schema/limits.ts';
import { BEHAVIOURS, type Material } from '../../../project/schema/material.ts';
import type { CellGrid } from '../cell-shapes.ts';
import type { Corrections, Guess, Guesses } from '../importer.ts';
import { colorOf } from './file.ts';
import type { FlatLayer, FlatMap } from './maps.ts';
import type { Tile } from './tilesets.ts';
import { guessBehaviour, type WangTerrain } from './wang.ts';

/** As the terrain, it stands for the tiles that have collision shapes or a property that says they are solid. */
const BY_TILES = 'Tile collision';
const SOLID_PROPERTY = /^(is_?)?(solid|collides?|collision|blocked)$/i;
const SOLID_LAYER = /colli|solid|wall|platform/i;
const GREY = '#808080';

function isSolidTile({ details }: Tile): boolean {
  const said = details?.properties.find(({ name }) => SOLID_PROPERTY.test(name));
  return said ? said.value === true || said.value === 'true' : !!details?.objectgroup?.objects.length;
}

function guessTerrain(layers: FlatLayer[]): Guess {
  const names = [...new Set(layers.filter(({ type }) => type === 'tilelayer').map(({ name }) => name))];
  if (layers.some(({ cells }) => cells.some(({ tile }) => isSolidTile(tile))))
    return { chosen: BY_TILES, among: [BY_TILES, ...names] };
  return { chosen: names.find((name) => SOLID_LAYER.test(name)) ?? '', among: names };
}

export class Ground {
  readonly materials: Material[] = [];
  readonly terrain: Guess;
  readonly #corrections: Corrections;
  /** By the name of a Wang colour. */
  readonly #colors = new Map<string, Guesses['behaviours'][number] & { material: string }>();

  constructor(maps: FlatMap[], corrections: Corrections) {
    const { chosen, among } = guessTerrain(maps.flatMap(({ layers }) => layers));
    this.terrain = { chosen: corrections.terrain ?? chosen, among };
    this.#corrections = corrections;
  }

  get behaviours(): Guesses['behaviours'] {
    return Array.from(this.#colors.values(), ({ name, behaviour, color }) => ({ name, behaviour, color }));
  }

  /** The material of each colour, from 1. The commonest ground is `floor` and solid `rock`, as in new shapes. */
  materialsFor({ set, colors }: WangTerrain): string[] {
    const counts = new Uint32Array(256);
    for (const color of colors) counts[color]!++;
    for (const [, { name, color: written }] of [...set.colors.entries()].sort(
      ([a], [b]) => counts[b + 1]! - counts[a + 1]!,
    )) {
      if (this.#colors.has(name)) continue;
      const corrected = new Map(Object.entries(this.#corrections.behaviours ?? {})).get(name);
      const [behaviour, color] = [corrected ?? guessBehaviour(name), colorOf(written) ?? GREY];
      // Where a colour is unset, the cell is floor already.
      const plain = behaviour === 'solid' ? 'rock' : behaviour === 'ground' && !counts[0] ? 'floor' : undefined;
      const isFree = plain && !this.#colors.values().some(({ material }) => material === plain);
      const material = isFree
        ? plain
        : this.#added({ name: freeName(name.replace(/^#+/, '') || 'Terrain', this.#all), behaviour, color });
      this.#colors.set(name, { name, behaviour, color, material });
    }
    return ['floor', ...set.colors.map(({ name }) => this.#colors.get(name)!.material)];
  }

  cellsOf({ layers, left, top, width, height, isKarsts }: FlatMap, wang?: WangTerrain): CellGrid {
    const { chosen } = this.terrain;
    const cells = new Uint8Array(width * height);
    for (const layer of layers) {
      for (const { x, y, tile } of layer.cells) {
        const at = (y - top) * width + x - left;
        if (isKarsts && layer.name === 'Cells') cells[at] = this.#exportedIn(tile);
        else if (chosen === BY_TILES ? isSolidTile(tile) : chosen && layer.name === chosen) cells[at] ||= 1;
      }
    }
    const names = wang ? this.materialsFor(wang) : [];
    const materials = this.#all;
    const places = names.map((name) => materials.findIndex((each) => each.name === name));
    wang?.colors.forEach((color, at) => {
      if (!chosen || isSolid(materials[places[color]!]!) === (cells[at] === 1)) cells[at] = places[color]!;
    });
    return { width, height, cells, materials };
  }

  get #all(): readonly Material[] {
    return materialsOf({ materials: [...this.materials] });
  }

  #added(material: Material): string {
    if (this.materials.push(material) <= LIMITS.materials) return material.name;
    throw new InputError(`It has more materials than the ${LIMITS.materials} of a project.`);
  }

  readonly #exported = new Map<Tile, number>();

  /** The material that a tile of Karst's own layer `Cells` stands for. */
  #exportedIn(tile: Tile): number {
    return this.#exported.getOrInsertComputed(tile, () => {
      const said = Object.fromEntries(tile.details?.properties.map(({ name, value }) => [name, value]) ?? []);
      const { material: name, needs } = said;
      const behaviour = BEHAVIOURS.find((each) => each === said.behaviour);
      if (typeof name !== 'string' || !behaviour) return 0;
      if (!this.#all.some((each) => each.name === name))
        this.#added({ name, behaviour, color: GREY, ...(typeof needs === 'string' && { needs }) });
      return this.#all.findIndex((each) => each.name === name);
    });
  }
}
