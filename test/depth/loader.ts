import { Texture } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

/** three.js decodes pictures only in a browser, so each texture arrives blank. */
export function parseGlb(bytes) {
  const blank = { name: 'blank textures', loadTexture: async () => new Texture() };
  return new GLTFLoader().register(() => blank).parseAsync(bytes.buffer, '');
}
