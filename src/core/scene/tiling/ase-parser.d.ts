// The package's own types leave out the methods that a subclass needs.
declare module 'ase-parser/Aseprite.js' {
  export interface Cel {
    layerIndex: number;
    xpos: number;
    ypos: number;
    w: number;
    h: number;
    opacity: number;
    zIndex: number;
    rawCelData: Uint8Array;
  }

  export default class Aseprite {
    constructor(buffer: Uint8Array, name: string);
    _offset: number;
    _buffer: Uint8Array;
    width: number;
    height: number;
    colorDepth: number;
    paletteIndex: number;
    palette?: { colors: Record<'red' | 'green' | 'blue' | 'alpha', number>[] };
    frames: { cels: Cel[] }[];
    layers: {
      name: string;
      flags: Record<'visible' | 'background' | 'reference', boolean>;
      layerChildLevel: number;
      blendMode: number;
      opacity: number;
    }[];
    readHeader(): number;
    readFrame(): void;
    readCelChunk(chunkSize: number): Cel;
    readTilesetChunk(): unknown;
    readNextBytes(count: number): string;
    readNextRawBytes(count: number): Uint8Array;
    skipBytes(count: number): void;
  }
}
