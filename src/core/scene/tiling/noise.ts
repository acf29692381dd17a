/** 32 well-mixed bits from two integers. */
export function scramble(a: number, b: number): number {
  let bits = Math.imul(a, 0x9e3779b1) ^ Math.imul(b + 0x632be5ab, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return bits ^ (bits >>> 15);
}

/** From 0 up to 1, the same for the same two integers. */
export function chance(a: number, b: number): number {
  return (scramble(a, b) >>> 8) / 0x1000000;
}

export function smoothstep(from: number, to: number, value: number): number {
  const share = (value - from) / (to - from);
  return share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share);
}
