// Projects store seeds, so every number here is part of the file format. That is why no library supplies them.

function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

const GOLDEN_STEP = 0x9e3779b9;

/** Random numbers in named streams. A stream depends on its name alone, so no choice disturbs another. */
export class Dice {
  readonly #key: number;
  #rolls = 0;

  private constructor(key: number) {
    this.#key = key;
  }

  /** An accent typed as one character or as two is the same seed. */
  static fromSeed(seed: string): Dice {
    return new Dice(0).stream(seed.normalize('NFC'));
  }

  stream(...names: (string | number)[]): Dice {
    let key = this.#key;
    for (const name of names) {
      if (typeof name === 'number') key = mix(key + name + GOLDEN_STEP);
      else for (let at = 0; at < name.length; at++) key = mix(key + name.charCodeAt(at) + GOLDEN_STEP);
      key = mix(~key);
    }
    return new Dice(key);
  }

  /** From 0 up to, but never, 1. */
  roll(): number {
    return (mix(this.#key ^ mix(Math.imul(++this.#rolls, GOLDEN_STEP))) >>> 0) / 0x1_0000_0000;
  }

  between(low: number, high: number): number {
    return low + (high - low) * this.roll();
  }

  /** Both ends included. */
  whole(low: number, high: number): number {
    return low + Math.floor((high - low + 1) * this.roll());
  }

  chance(share: number): boolean {
    return this.roll() < share;
  }

  sign(): number {
    return this.chance(0.5) ? 1 : -1;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.whole(0, items.length - 1)]!;
  }

  weighted<Key extends string>(weights: Record<Key, number>): Key {
    const entries = Object.entries(weights) as [Key, number][];
    let left = this.roll() * entries.reduce((sum, [, weight]) => sum + weight, 0);
    return (entries.find(([, weight]) => (left -= weight) < 0) ?? entries[0]!)[0];
  }
}
