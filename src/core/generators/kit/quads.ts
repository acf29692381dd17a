import type { Mesh } from '../../base/mesh.ts';

/** An upright box in metres. y is up. */
export interface Block {
  x: number;
  z: number;
  width: number;
  depth: number;
  bottom: number;
  top: number;
}

/** Each side's outward step, and the corner at its left as seen from outside. The front, or south, comes first. */
export const SIDES = [
  { dx: 0, dz: 1, left: [0, 1] },
  { dx: 1, dz: 0, left: [1, 1] },
  { dx: 0, dz: -1, left: [1, 0] },
  { dx: -1, dz: 0, left: [0, 0] },
] as const;

export type Side = (typeof SIDES)[number];

/** Metres by which a window stands off its wall. */
const PROUD = 0.04;

/** Collects the faces of blocks into one mesh. */
export class Quads {
  readonly #positions: number[] = [];
  readonly #normals: number[] = [];

  side(block: Block, side: Side): void {
    this.#upright(block, side, 0, side.dx === 0 ? block.width : block.depth, block.bottom, block.top, 0);
  }

  /** A patch on a side, from `from` to `to` metres along it. */
  pane(block: Block, side: Side, from: number, to: number, bottom: number, top: number): void {
    this.#upright(block, side, from, to, bottom, top, PROUD);
  }

  roof(block: Block): void {
    for (const { left } of SIDES) this.#level(block, left, block.top, 1);
  }

  underside(block: Block): void {
    for (const { left } of SIDES.toReversed()) this.#level(block, left, block.bottom, -1);
  }

  box(block: Block): void {
    for (const side of SIDES) this.side(block, side);
    this.roof(block);
    this.underside(block);
  }

  toMesh(): Mesh {
    const corners = [0, 1, 2, 0, 2, 3];
    const indices = new Uint32Array(this.#positions.length / 2);
    for (let at = 0; at < indices.length; at++) indices[at] = Math.floor(at / 6) * 4 + corners[at % 6]!;
    return {
      positions: new Float32Array(this.#positions),
      normals: new Float32Array(this.#normals),
      indices,
    };
  }

  #level(block: Block, [u, v]: Side['left'], y: number, up: number): void {
    const [x, z] = [block.x + u * block.width, block.z + v * block.depth];
    this.#positions.push(x, y, z);
    this.#normals.push(0, up, 0);
  }

  #upright(block: Block, side: Side, from: number, to: number, bottom: number, top: number, out: number): void {
    const { dx, dz, left } = side;
    const x = block.x + left[0] * block.width + dx * out;
    const z = block.z + left[1] * block.depth + dz * out;
    for (let corner = 0; corner < 4; corner++) {
      const along = corner === 0 || corner === 3 ? from : to;
      const y = corner < 2 ? bottom : top;
      this.#positions.push(x + dz * along, y, z - dx * along);
      this.#normals.push(dx, 0, dz);
    }
  }
}
