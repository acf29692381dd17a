/** A number from 0 up to 1 that depends on three integers alone. Stored projects rely on it never changing. */
export function hash(a: number, b: number, c: number): number {
  let bits = Math.imul(a, 0x2c1b3c6d) ^ Math.imul(b + 0x632be5ab, 0x297a2d39) ^ Math.imul(c + 0x1f83d9ab, 0x5be0cd19);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  bits = Math.imul(bits ^ (bits >>> 13), 0x6c8e9cf5);
  return ((bits ^ (bits >>> 16)) >>> 8) / 0x1000000;
}
