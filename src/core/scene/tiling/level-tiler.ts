import type { Bounds } from '../../base/bounds.ts';
import { lazy } from '../../base/lazy.ts';
import { isLaidOver } from '../../project/materials.ts';
import { hasClearAir } from '../../project/scenery.ts';
import type { Material } from '../../project/schema/material.ts';
import type { Level } from '../../project/schema/project.ts';
import { tilesetLayerSchema, type HandTile, type RuleGroup, type TilesetLayer } from '../../project/schema/tileset.ts';
import { OPEN } from '../../terrain/painting/coat.ts';
import type { ArtSheet } from '../layers/art-sheet.ts';
import { tileCell } from '../layers/cells.ts';
import type { StackLayer, TileLayer } from '../layers/scene.ts';
import type { Stacks } from '../layers/stacks.ts';
import { RuleEngine, type Ground } from '../rules/engine.ts';
import { CAVE } from './cave-sheet.ts';
import { handLayers, handOverhang, shownHandTiles, stackOfHandTiles, type HandLayer } from './hand-tiles.ts';
import { MATERIAL_SHEET, materialArt, type MaterialArt } from './material-art.ts';
import { createMemory } from './memory.ts';
import { paintingGround } from './paintings.ts';
import { needsStandIn, paintedNames } from './stand-ins.ts';
import { rulesOf } from './terrain-rules.ts';
import { layersOfTileset, MATERIALS, type Tiling } from './tiling.ts';

/** What a level's cells are made of. A cave's `materials` is one. */
export interface Cells {
  list: readonly Material[];
  /** Places in `list` for the whole level, row by row, which are right for at least the area asked. */
  cellsIn(area: Bounds): Uint8Array;
}

/** Whether a group runs in a level. */
export function groupRuns(
  { id, active, optional, biomes, allBiomes }: RuleGroup,
  { tiling }: Pick<Level, 'tiling'>,
): boolean {
  const isHere = (biome: string): boolean => tiling?.biomes?.includes(biome) ?? false;
  if (active && biomes?.length) return allBiomes ? biomes.every(isHere) : biomes.some(isHere);
  return optional ? (tiling?.groups?.includes(id) ?? false) : active;
}

function sheetIdsOf({ rules = [], terrain }: RuleGroup): string[] {
  return [...new Set([...rules, ...(terrain ? [terrain] : [])].map(({ sheet }) => sheet))];
}

const engines = createMemory<RuleEngine>(64);

/** Makes a level's tile layers from its cells, its tileset's rules and its hand tiles. It lasts until the next edit. */
export class LevelTiler {
  readonly #level: Level;
  readonly #tiling: Tiling;
  readonly #cells: () => Cells;
  readonly #ground: Ground;
  readonly #hands: ReadonlyMap<string, HandLayer>;
  readonly #layers: readonly TilesetLayer[];
  /** The layer that the built-in art draws materials on, if any. */
  readonly #standInLayer: TilesetLayer | undefined;
  readonly #standInNames: string[];
  readonly #sheets = new Map<string, ArtSheet | undefined>();
  readonly #engines = new Map<TilesetLayer, RuleEngine>();

  /** `painted` names the materials that the cells may have. */
  constructor(level: Level, tiling: Tiling, cells: () => Cells, painted = paintedNames(level)) {
    const isPlain = (name: string): boolean => name === 'rock' || name === 'floor';
    this.#standInNames = [...(tiling.isOnCave ? [] : ['rock']), ...painted.filter((name) => !isPlain(name))];
    this.#level = level;
    this.#tiling = tiling;
    this.#cells = cells;
    this.#ground = { width: level.width, height: level.height, valuesIn: (area) => cells().cellsIn(area) };
    this.#hands = handLayers(level.handTiles);
    const fixed = layersOfTileset(undefined);
    const everyLayer = [...tiling.layers, ...fixed];
    const isWanted = tiling.standIns !== false && this.#standInNames.length > 0;
    this.#standInLayer = isWanted ? everyLayer.find(({ id }) => id === MATERIALS) : undefined;
    const own = [...new Set([...tiling.layers, ...(this.#standInLayer ? [this.#standInLayer] : [])])];
    // Hand tiles outlive a change of tileset, on layers of their own.
    const strays = [...this.#hands.keys()].filter((id) => !own.some((layer) => layer.id === id));
    this.#layers = [
      ...own,
      ...strays.map((id) => fixed.find((layer) => layer.id === id) ?? tilesetLayerSchema.parse({ id })),
    ];
  }

  /** The sheet that rules and hand tiles know by an id: the project's, "cave", or "material:" and a name. */
  sheet(id: string): ArtSheet | undefined {
    return this.#sheets.getOrInsertComputed(id, () => {
      const material =
        id.startsWith(MATERIAL_SHEET) && this.#cells().list.find(({ name }) => MATERIAL_SHEET + name === id);
      return material ? this.#artOf(material).sheet : this.#tiling.sheet(id);
    });
  }

  /** Complete, unflipped and on one sheet, since games read their collision from it. */
  caveLayer(): TileLayer {
    const cave = lazy(this.#tiling.cave);
    const isClear = hasClearAir(this.#level);
    return {
      kind: 'tiles',
      name: 'Cave',
      collides: true,
      sheets: () => [cave()],
      cellsIn: (area) => {
        const { columns, tiles, firstClear } = cave();
        const { cells, stacks } = this.caveStacksIn(area);
        const numbers = stacks.map(([top]) => (top ? top.tile[1] * columns + top.tile[0] : 0));
        const overruled = Array.from(
          this.#handTilesIn(CAVE, area).keys(),
          (at) => [at, tiles[numbers[cells[at]!]!]!.kind] as const,
        );
        const codes = Uint32Array.from(numbers, (tile) =>
          tileCell(isClear && tiles[tile]!.kind === OPEN ? firstClear + OPEN : tile),
        );
        for (let at = 0; at < cells.length; at++) cells[at] = codes[cells[at]!]!;
        for (const [at, kind] of overruled) cells[at] = tileCell(firstClear + kind);
        return cells;
      },
    };
  }

  /** What the rules of the layer Cave place, before any hand tile. */
  caveStacksIn(area: Bounds): Stacks {
    const { layer, art } = this.#tiling.cave();
    this.#sheets.set(CAVE, art);
    return this.#derivedIn(layer, area);
  }

  /** Those that have rules or hand tiles. */
  stackLayers(): StackLayer[] {
    const { tileSize } = this.#level;
    const names = new Set(['Cave']);
    const isUsed = (layer: TilesetLayer): boolean =>
      layer.groups.length > 0 || layer === this.#standInLayer || this.#hands.has(layer.id);
    return this.#layers.filter(isUsed).map((layer): StackLayer => {
      const { id, hidden, inFront, opacity, offset } = layer;
      let { name } = layer;
      for (let number = 2; names.has(name); number++) name = `${layer.name} ${number}`;
      names.add(name);
      const sheetsNamed = (ids: Iterable<string>): ArtSheet[] =>
        [...new Set(ids)].flatMap((each) => this.sheet(each) ?? []);
      const byHand = this.#hands.get(id)?.sheets ?? [];
      return {
        kind: 'stacks',
        id,
        name,
        hidden,
        inFront,
        opacity,
        offset: [offset[0] / tileSize, offset[1] / tileSize],
        sheets: () => sheetsNamed([...this.#groupsOf(layer).flatMap(sheetIdsOf), ...byHand]),
        overhang: lazy(() => Math.max(this.#engineOf(layer).overhang, ...sheetsNamed(byHand).map(handOverhang))),
        stacksIn: (area) => this.#stacksIn(layer, area, []),
      };
    });
  }

  /** How many cells away from a changed cell the picture can change. */
  reach(): number {
    const looks = Math.max(1, ...this.#layers.map((layer) => this.#engineOf(layer).reach));
    const draws = this.stackLayers().map(
      (layer) => layer.overhang() + Math.ceil(Math.max(...layer.offset.map(Math.abs))),
    );
    return looks + Math.max(0, ...draws);
  }

  #artOf(material: Material): MaterialArt {
    const { picture } = material;
    return materialArt(material, this.#level, picture === undefined ? undefined : this.#tiling.picture(picture));
  }

  #groupsOf(layer: TilesetLayer): RuleGroup[] {
    const own = layer.groups.filter((group) => groupRuns(group, this.#level));
    if (layer !== this.#standInLayer) return own;
    const vocabulary = { materials: this.#cells().list, sets: this.#tiling.sets };
    const groups = this.#tiling.layers.flatMap((each) => each.groups);
    const standIns = vocabulary.materials
      .filter(({ name }, value) => this.#standInNames.includes(name) && needsStandIn(value, groups, vocabulary))
      // Earlier groups are drawn over later ones.
      .sort((a, b) => Number(isLaidOver(b)) - Number(isLaidOver(a)))
      .map((material) => this.#artOf(material).group);
    return [...own, ...standIns];
  }

  #engineOf(layer: TilesetLayer): RuleEngine {
    return this.#engines.getOrInsertComputed(layer, () => {
      const groups = this.#groupsOf(layer);
      const { sets } = this.#tiling;
      const materials = [...this.#cells().list];
      const sheets = groups.flatMap(sheetIdsOf).map((id) => this.sheet(id));
      return engines([sets, ...groups, ...sheets, ...materials], () => {
        const rules = groups.flatMap((group) =>
          rulesOf(group, (id) => this.sheet(id)?.cellSize ?? 0).flatMap((rule) => {
            const sheet = this.sheet(rule.sheet);
            return sheet ? { rule, group: group.id, sheet } : [];
          }),
        );
        return new RuleEngine(rules, { materials, sets });
      });
    });
  }

  #derivedIn(layer: TilesetLayer, area: Bounds, skipped?: Uint32Array): Stacks {
    const { tileOrigin: origin, tiling } = this.#level;
    const { seed } = tiling?.seeds?.find((each) => each.layer === layer.id) ?? layer;
    const ground =
      layer.reads === undefined ? this.#ground : paintingGround(this.#level, layer.reads, this.#cells().list);
    return this.#engineOf(layer).stacksIn(ground, area, { origin, seed, skipped });
  }

  #handTilesIn(layer: string, area: Bounds): Map<number, HandTile[]> {
    const values = lazy(() => this.#cells().cellsIn(area));
    const materialAt = (column: number, row: number): string =>
      this.#cells().list[values()[row * this.#level.width + column]!]!.name;
    return shownHandTiles(this.#hands.get(layer), area, materialAt);
  }

  /** `victims` are the layers that wait for this one, so that a circle of killers ends. */
  #stacksIn(layer: TilesetLayer, area: Bounds, victims: TilesetLayer[]): Stacks {
    const waiting = [...victims, layer];
    const killer = this.#layers.find((other) => other.id === layer.killedBy && !waiting.includes(other));
    const { cells, stacks } = this.#derivedIn(layer, area, killer && this.#stacksIn(killer, area, waiting).cells);
    for (const [at, tiles] of this.#handTilesIn(layer.id, area)) {
      const stack = stackOfHandTiles(tiles, (id) => this.sheet(id));
      cells[at] = stack.length > 0 ? stacks.push(stack) - 1 : 0;
    }
    return { cells, stacks };
  }
}
