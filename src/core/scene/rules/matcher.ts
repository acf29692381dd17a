// Trying every pattern at every cell reads the same few neighbours hundreds of times. This reads each neighbour at most
// once, down a tree of questions ("what is in the cell above?") whose leaves list the patterns that fit. A level has
// few distinct neighbourhoods, so a branch is grown only when some cell first takes it.

/** What one cell of a pattern asks, `right` and `down` from its centre. */
export interface ValueTest {
  right: number;
  down: number;
  /** 1 for each value that passes. */
  accepts: Uint8Array;
}

export interface Pattern {
  tests: readonly ValueTest[];
  /** Where it fits, no later pattern counts, so nothing need be read for those. */
  isFinal: boolean;
}

/** Values row by row, with a border as wide as any pattern reaches. */
export interface PaddedGrid {
  values: Uint16Array;
  stride: number;
}

/** A pattern that still fits, and the tests of it that are left. */
interface Candidate {
  pattern: number;
  untested: readonly ValueTest[];
}

interface Branch {
  right: number;
  down: number;
  candidates: Candidate[];
  /** By the value read. */
  next: (Branch | undefined)[];
  /** Set on a leaf. */
  fitting: number[] | undefined;
}

/** Noise under wide patterns would grow the tree without end. Past this it starts again. */
const MOST_BRANCHES = 50_000;

export class Matcher {
  readonly #patterns: readonly Pattern[];
  #root!: Branch;
  #branches = 0;

  constructor(patterns: readonly Pattern[]) {
    this.#patterns = patterns;
    this.#plant();
  }

  /** The indices of the patterns that fit around the value at `at`, in order, up to the first that is final. */
  fittingAt({ values, stride }: PaddedGrid, at: number): readonly number[] {
    let branch = this.#root;
    while (!branch.fitting) {
      const value = values[at + branch.down * stride + branch.right]!;
      branch = branch.next[value] ?? this.#grow(branch, value);
    }
    return branch.fitting;
  }

  #plant(): void {
    const distance = ({ right, down }: ValueTest): number => right * right + down * down;
    this.#branches = 0;
    this.#root = this.#branchFor(
      this.#patterns.map(({ tests }, pattern) => ({
        pattern,
        untested: tests.toSorted((a, b) => distance(a) - distance(b)),
      })),
    );
  }

  #grow(parent: Branch, value: number): Branch {
    if (++this.#branches > MOST_BRANCHES) this.#plant();
    const isAsked = ({ right, down }: ValueTest): boolean => right === parent.right && down === parent.down;
    const candidates = parent.candidates.flatMap((candidate) => {
      const { pattern, untested } = candidate;
      if (!untested.some(isAsked)) return candidate;
      if (untested.some((test) => isAsked(test) && !test.accepts[value])) return [];
      return { pattern, untested: untested.filter((test) => !isAsked(test)) };
    });
    return (parent.next[value] = this.#branchFor(candidates));
  }

  #branchFor(all: Candidate[]): Branch {
    const last = all.findIndex(({ pattern, untested }) => untested.length === 0 && this.#patterns[pattern]!.isFinal);
    const candidates = last < 0 ? all : all.slice(0, last + 1);
    const question = candidates.find(({ untested }) => untested.length > 0)?.untested[0];
    const fitting = question ? undefined : candidates.map(({ pattern }) => pattern);
    return { right: question?.right ?? 0, down: question?.down ?? 0, candidates, next: [], fitting };
  }
}
