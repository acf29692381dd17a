/** Triangles as plain arrays, as three.js and glTF take them. One cell is one metre, y is up, and z is a level's y. */
export interface Mesh {
  positions: Float32Array<ArrayBuffer>;
  normals: Float32Array<ArrayBuffer>;
  /** Linear RGBA bytes for each vertex, which multiply the colour of its material. */
  shades?: Uint8Array<ArrayBuffer>;
  /** Anticlockwise from the front. */
  indices: Uint32Array<ArrayBuffer>;
}

/** A mesh of one colour. */
export interface Part {
  name: string;
  mesh: Mesh;
  /** #rrggbb, in sRGB. */
  color: string;
  /** Whether it stops a player. One that does not is a detail that lies just off a solid face, such as a window. */
  solid: boolean;
  /** It gives off its colour, whatever the light. */
  glows?: boolean;
}
