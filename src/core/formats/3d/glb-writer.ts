import { channelsOf } from '../../base/color.ts';
import { InputError } from '../../base/errors.ts';
import { pow } from '../../base/math.ts';
import type { Mesh, Part } from '../../base/mesh.ts';
import type { Pose } from '../../scene/meshing/elevation.ts';
import { rounded } from '../exporter/file.ts';
import { texturePictures, type Texture } from './textures.ts';
import { unwrap, type UnwrappedMesh } from './unwrap.ts';

export type Material = Pick<Part, 'name' | 'color' | 'glows'> & { opacity?: number; texture?: Texture };

export interface GlbNode extends Pose {
  name: string;
  /** Nodes that share a mesh share its bytes in the file. */
  surface?: { mesh: Mesh; material: Material };
  light?: { color: string; intensity: number; range: number };
  extras?: object;
  children?: GlbNode[];
}

const LIGHTS = 'KHR_lights_punctual';
const COMPONENT = { byte: 5121, short: 5123, int: 5125, float: 5126 };
const TARGET = { vertices: 34962, indices: 34963 };
/** The format counts bytes in 32 bits. */
const MOST_BYTES = 2 ** 32 - 1;

function linearColor(color: string): number[] {
  return channelsOf(color).map((byte) => {
    const share = byte / 255;
    return rounded(share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4));
  });
}

function extremes(positions: Float32Array): { min: number[]; max: number[] } {
  const [min, max] = [Array.from(positions.subarray(0, 3)), Array.from(positions.subarray(0, 3))];
  for (let at = 3; at < positions.length; at++) {
    min[at % 3] = Math.min(min[at % 3]!, positions[at]!);
    max[at % 3] = Math.max(max[at % 3]!, positions[at]!);
  }
  return { min, max };
}

function words(...values: number[]): Uint8Array {
  return new Uint8Array(Uint32Array.from(values).buffer);
}

function padding(length: number, byte: number): Uint8Array {
  return new Uint8Array(-length & 3).fill(byte);
}

/** The lists of a glTF file, and the arrays that make up its one buffer. */
class Lists {
  readonly json = {
    nodes: [] as object[],
    meshes: [] as object[],
    materials: [] as object[],
    textures: [] as object[],
    images: [] as object[],
    accessors: [] as object[],
    bufferViews: [] as object[],
  };
  readonly arrays: Uint8Array[] = [];
  readonly lights: object[] = [];
  byteLength = 0;
  private readonly textures = new Map<Texture, { index: number }[]>();
  private readonly meshes = new Map<Mesh, number>();
  private readonly materials = new Map<string, number>();

  addNode({ surface, light, children = [], ...rest }: GlbNode): number {
    const node: Record<string, unknown> = { ...rest };
    const place = this.json.nodes.push(node) - 1;
    if (surface)
      node.mesh = this.meshes.getOrInsertComputed(surface.mesh, () => this.addMesh(surface.mesh, surface.material));
    if (light) {
      const index = this.lights.push({ ...light, type: 'point', color: linearColor(light.color) }) - 1;
      node.extensions = { [LIGHTS]: { light: index } };
    }
    if (children.length > 0) node.children = children.map((child) => this.addNode(child));
    return place;
  }

  private addMesh(plain: Mesh, material: Material): number {
    const mesh: UnwrappedMesh = material.texture ? unwrap(plain) : plain;
    const { positions, normals, coordinates, tangents, shades, indices } = mesh;
    const count = positions.length / 3;
    const vectors = { type: 'VEC3', componentType: COMPONENT.float, count };
    const colors = { type: 'VEC4', componentType: COMPONENT.byte, normalized: true, count };
    const attributes = {
      POSITION: this.addAccessor(positions, TARGET.vertices, { ...vectors, ...extremes(positions) }),
      NORMAL: this.addAccessor(normals, TARGET.vertices, vectors),
      TANGENT: tangents && this.addAccessor(tangents, TARGET.vertices, { ...vectors, type: 'VEC4' }),
      TEXCOORD_0: coordinates && this.addAccessor(coordinates, TARGET.vertices, { ...vectors, type: 'VEC2' }),
      COLOR_0: shades && this.addAccessor(shades, TARGET.vertices, colors),
    };
    const isSmall = count <= 0xffff;
    const corners = { type: 'SCALAR', componentType: isSmall ? COMPONENT.short : COMPONENT.int, count: indices.length };
    const primitive = {
      attributes,
      indices: this.addAccessor(isSmall ? new Uint16Array(indices) : indices, TARGET.indices, corners),
      material: this.addMaterial(material),
    };
    return this.json.meshes.push({ primitives: [primitive] }) - 1;
  }

  private addMaterial({ name, color, glows, opacity = 1, texture }: Material): number {
    return this.materials.getOrInsertComputed(`${name} ${color} ${opacity} ${texture}`, () => {
      const linear = linearColor(color);
      const [baseColorTexture, normalTexture] = texture ? this.addTextures(texture) : [];
      const pbrMetallicRoughness = {
        baseColorTexture,
        baseColorFactor: [...linear, opacity],
        metallicFactor: 0,
        roughnessFactor: opacity < 1 ? 0.15 : 0.9,
      };
      const alphaMode = opacity < 1 ? 'BLEND' : undefined;
      return (
        this.json.materials.push({
          name,
          pbrMetallicRoughness,
          normalTexture,
          emissiveTexture: glows ? baseColorTexture : undefined,
          emissiveFactor: glows ? linear : undefined,
          alphaMode,
        }) - 1
      );
    });
  }

  private addTextures(texture: Texture): { index: number }[] {
    return this.textures.getOrInsertComputed(texture, () =>
      Object.entries(texturePictures(texture)).map(([kind, bytes]) => {
        const image = { name: `${texture}-${kind}`, mimeType: 'image/png', bufferView: this.addView(bytes) };
        return { index: this.json.textures.push({ source: this.json.images.push(image) - 1 }) - 1 };
      }),
    );
  }

  private addAccessor(array: ArrayBufferView, target: number, fields: object): number {
    return this.json.accessors.push({ bufferView: this.addView(array, target), ...fields }) - 1;
  }

  private addView({ buffer, byteOffset, byteLength }: ArrayBufferView, target?: number): number {
    const bufferView = this.json.bufferViews.push({ buffer: 0, byteOffset: this.byteLength, byteLength, target }) - 1;
    this.arrays.push(new Uint8Array(buffer, byteOffset, byteLength), padding(byteLength, 0));
    this.byteLength += byteLength + (-byteLength & 3);
    return bufferView;
  }
}

/** A binary glTF scene. */
export function* encodeGlb(name: string, roots: GlbNode[]): Generator<Uint8Array> {
  const lists = new Lists();
  const nodes = roots.map((root) => lists.addNode(root));
  const { byteLength, lights } = lists;
  // An empty list, and an empty buffer, are errors in glTF.
  const all = Object.entries({ ...lists.json, buffers: byteLength > 0 ? [{ byteLength }] : [] });
  const json = new TextEncoder().encode(
    JSON.stringify({
      asset: { version: '2.0', generator: 'Karst' },
      ...(lights.length > 0 && { extensionsUsed: [LIGHTS], extensions: { [LIGHTS]: { lights } } }),
      scene: 0,
      scenes: [{ name, nodes }],
      ...Object.fromEntries(all.filter(([, list]) => list.length > 0)),
    }),
  );
  const jsonLength = json.length + (-json.length & 3);
  const total = 20 + jsonLength + (byteLength > 0 ? 8 + byteLength : 0);
  if (total > MOST_BYTES)
    throw new InputError(`“${name}” is too large for glb, which holds 4 GB. Split it into levels.`);

  const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);
  yield* [ascii('glTF'), words(2, total, jsonLength), ascii('JSON'), json, padding(json.length, 0x20)];
  if (byteLength > 0) yield* [words(byteLength), ascii('BIN\0'), ...lists.arrays.filter(({ length }) => length > 0)];
}
