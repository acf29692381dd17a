import type { Mesh } from '../../base/mesh.ts';
import { isSolid } from '../../project/materials.ts';
import type { Material } from '../../project/schema/material.ts';
import type { Level } from '../../project/schema/project.ts';
import type { Cave } from '../../terrain/cave/cave.ts';
import { chunkCells } from '../../terrain/grid/chunks.ts';
import type { ChunkGround } from './chunk-ground.ts';
import { changeCorners, facetsOf, meshOf, type Corner, type Facet, type Vector } from './facets.ts';
import { ladder, sidewaysSpikes, standingSpikes, type Plot } from './fixtures.ts';
import { isMolten } from './materials.ts';
import type { Vertex } from './mesh-builder.ts';
import { wallHeight } from './profile.ts';
import { Stencil, type Edge } from './stencil.ts';

/** Metres under the floor, each with the share of the light that gets there. The last is the bottom. */
type Descent = [depth: number, light: number][];

const POOL: Descent = [[0.5, 0.55]];
const PIT: Descent = [
  [1.2, 0.4],
  [3, 0.06],
  [8, 0],
];
/** Metres from the floor down to a pool's surface. */
const FREEBOARD = 0.1;
/** Cells behind a wall's face at which its material is read: well within a lining. */
const INTO_ROCK = 0.3;
const UP: Vector = [0, 1, 0];

/** With the roof on, `top` is the ceiling and the three close the cave. With it off, `top` is a rim of rock. */
export interface PlainSurfaces {
  floor: Mesh;
  walls: Mesh;
  top: Mesh;
}

export interface MaterialPart {
  material: Material;
  /** The plain surface that it is cut from, or a pit's bottom, a block to stand on, or what is not solid at all. */
  place: keyof PlainSurfaces | 'bottom' | 'block' | 'overlay';
  mesh: Mesh;
}

export interface ChunkMesh extends PlainSurfaces {
  parts: MaterialPart[];
}

export interface ChunkPlace {
  cave: Cave;
  view: Level['view'];
  column: number;
  row: number;
}

/** In the order in which they are cut, so that where two outlines overlap a little, a hole wins. */
const FORMS = ['pit', 'pool', 'block', 'spikes', 'ladder', 'coat', 'facing'] as const;

function formOf(material: Material, view: Level['view']): (typeof FORMS)[number] {
  const { name, behaviour } = material;
  if (isSolid(material)) return 'facing';
  if (behaviour === 'pit' || behaviour === 'ladder') return behaviour;
  if (behaviour === 'hazard' && name === 'spikes') return 'spikes';
  if (view === 'side') return behaviour === 'ground' ? 'coat' : 'block';
  return behaviour === 'liquid' || isMolten(material) ? 'pool' : 'coat';
}

/** An upright face from an edge to where its ends are moved. It looks right if they sink, and left if they rise. */
function bank(edge: Edge, near: (end: Corner) => Partial<Vertex>, far: typeof near, side: 1 | -1): Facet {
  const [from, to] = edge;
  const normal: Vector = [(from.z - to.z) * side, 0, (to.x - from.x) * side];
  const moved = (end: Corner, change: typeof near): Corner => ({ ...end, normal, ...change(end) });
  return [moved(from, far), moved(to, far), moved(to, near), moved(from, near)];
}

function sunk([depth, light]: Descent[number]): (corner: Corner) => Partial<Vertex> {
  return ({ y, shade }) => ({ y: y - depth, shade: shade * light });
}

/** Shares out a chunk's surfaces among its materials, and builds what those add. */
class Dresser {
  private readonly at: ChunkPlace;
  private readonly ground: ChunkGround;
  private readonly whole: Facet[];
  private readonly feet: Facet[];
  /** What no material has taken yet. */
  private readonly left: Record<keyof PlainSurfaces, Facet[]>;
  /** The plain rock around hollows, and the plain floor under pools. */
  private readonly banks: Facet[][] = [];
  private readonly beds: Facet[][] = [];
  private readonly parts: MaterialPart[] = [];

  constructor(at: ChunkPlace, ground: ChunkGround, { floor, walls, top }: PlainSurfaces, feet: [Vertex, Vertex][]) {
    this.at = at;
    this.ground = ground;
    this.whole = facetsOf(floor);
    this.feet = feet.map((ends) => ends.map((end) => ({ ...end, u: end.x, v: end.z })));
    this.left = { floor: this.whole, walls: facetsOf(walls, INTO_ROCK), top: facetsOf(top) };
  }

  dress(places: number[]): ChunkMesh {
    const { cave, view, column, row } = this.at;
    const byForm = Map.groupBy(places, (place) => formOf(cave.materials.list[place]!, view));
    for (const form of FORMS) {
      for (const place of byForm.get(form) ?? []) {
        const material = cave.materials.list[place]!;
        const stencil = (): Stencil => new Stencil(cave.materials.painted(place), column, row);
        if (form === 'pit') this.add(material, 'bottom', changeCorners(this.dig(stencil(), PIT), sunk(PIT.at(-1)!)));
        else if (form === 'pool') this.flood(material, stencil());
        else if (form === 'block') this.raise(material, stencil());
        else if (form === 'coat') this.take(material, stencil(), ['floor']);
        else if (form === 'facing') this.take(material, stencil(), this.ground.roof ? ['walls'] : ['walls', 'top']);
        else this.add(material, 'overlay', this.plotsOf(place).flatMap(this.fixtureOf(form)));
      }
    }
    const { left, beds, banks, parts } = this;
    return {
      floor: meshOf(left.floor.concat(beds.flat())),
      walls: meshOf(left.walls.concat(banks.flat())),
      top: meshOf(left.top),
      parts,
    };
  }

  private add(material: Material, place: MaterialPart['place'], facets: Facet<Vertex>[]): void {
    if (facets.length > 0) this.parts.push({ material, place, mesh: meshOf(facets) });
  }

  private take(material: Material, stencil: Stencil, surfaces: (keyof PlainSurfaces)[]): void {
    for (const surface of surfaces) {
      const { inside, outside } = stencil.split(this.left[surface]);
      this.left[surface] = outside;
      this.add(material, surface, inside);
    }
  }

  /** Takes out some floor, and gives it. Banks go down from the rest of the floor and from the feet of the walls. */
  private dig(stencil: Stencil, descent: Descent): Facet[] {
    this.left.floor = stencil.split(this.left.floor).outside;
    const edges = [...stencil.edgesOn(this.whole), ...(stencil.split(this.feet).inside as Edge[])];
    descent.forEach((step, at) => {
      this.banks.push(edges.map((edge) => bank(edge, sunk(descent[at - 1] ?? [0, 1]), sunk(step), 1)));
    });
    return stencil.split(this.whole).inside;
  }

  private flood(material: Material, stencil: Stencil): void {
    const taken = this.dig(stencil, POOL);
    this.beds.push(changeCorners(taken, sunk(POOL.at(-1)!)));
    const level = ({ x, z }: Corner): Partial<Vertex> => ({
      y: this.ground.floor.at(x, z) - FREEBOARD,
      normal: UP,
      shade: 1,
    });
    this.add(material, 'overlay', changeCorners(taken, level));
  }

  /** In a side view, fills the space from the back wall to the front. */
  private raise(material: Material, stencil: Stencil): void {
    const front = ({ x, z }: Corner): Partial<Vertex> => ({
      y: this.ground.floor.at(x, z) + this.spaceAt(x, z),
      shade: 1,
    });
    const face = changeCorners(stencil.split(this.whole).inside, (corner) => ({ ...front(corner), normal: UP }));
    const sides = stencil.edgesOn(this.whole).map((edge) => bank(edge, () => ({ shade: 0.7 }), front, -1));
    this.add(material, material.behaviour === 'platform' ? 'block' : 'overlay', [...face, ...sides]);
  }

  /** Metres from the floor to the ceiling, or to just under the top of a cut wall. */
  private spaceAt(x: number, z: number): number {
    const { floor, ceiling, roof } = this.ground;
    const headroom = ceiling.at(x, z) - floor.at(x, z);
    return roof ? headroom : wallHeight(headroom, false) - FREEBOARD;
  }

  private fixtureOf(form: 'spikes' | 'ladder'): (plot: Plot) => Facet<Vertex>[] {
    const isSide = this.at.view === 'side';
    if (form === 'spikes') return isSide ? sidewaysSpikes : standingSpikes;
    return (plot) => ladder(plot, isSide ? plot.space / 2 : FREEBOARD);
  }

  private plotsOf(place: number): Plot[] {
    const { cave, column, row } = this.at;
    const area = chunkCells(cave, column, row);
    const cells = cave.materials.cellsIn(area);
    const plots: Plot[] = [];
    for (let z = area.minY; z < area.maxY; z++) {
      for (let x = area.minX; x < area.maxX; x++) {
        if (cells[z * cave.width + x] !== place) continue;
        plots.push({ x, z, floor: this.ground.floor.at(x + 0.5, z + 0.5), space: this.spaceAt(x + 0.5, z + 0.5) });
      }
    }
    return plots;
  }
}

/** A chunk's mesh with its materials. `feet` are where its walls meet its floor, with the floor on their right. */
export function withMaterials(
  at: ChunkPlace,
  ground: ChunkGround,
  plain: PlainSurfaces,
  feet: () => [Vertex, Vertex][],
): ChunkMesh {
  const places = at.cave.materials.presentIn(ground.box);
  return places.length === 0 ? { ...plain, parts: [] } : new Dresser(at, ground, plain, feet()).dress(places);
}
