// How a project or a level crosses between threads. Only what changed is sent, and what did not stays the same object
// on the other side, so caches there stay valid. It knows no list by name but those of levels and layers.
import { diffLists, FRESH, type ListDiff } from '../../core/base/list-diff.ts';

type Block = Record<string, unknown>;

/** The keys of lists whose items are patched key by key. Any other list's items are sent whole. */
const LISTS_OF_BLOCKS = new Set(['levels', 'layers']);
/** Copying this many takes a few milliseconds. A whole large project in one message would freeze the window. */
const VALUES_A_PARCEL = 1000;
/** What a long integer becomes as JSON, where it cannot be told from text. */
const LONG_INTEGER = /"-?\d{16,}"/;

type Change =
  | 'removed'
  | 'replaced'
  | { items: ListDiff }
  /** For each block, its place in the old list, or `FRESH`, and how it changed. */
  | { blocks: [origin: number, Patch][] };

type Patch = [key: string, Change][];

/** New values, in the order that the patch needs them. The last parcel of an update has the patch. */
export interface Parcel {
  values: string | unknown[];
  patch?: Patch;
}

function changeOf(key: string, before: unknown, after: unknown, fresh: unknown[]): Change {
  if (!Array.isArray(after)) {
    fresh.push(after);
    return 'replaced';
  }
  const old = Array.isArray(before) ? before : [];
  if (LISTS_OF_BLOCKS.has(key)) {
    const places = new Map(old.map((block, place) => [block?.id, place]));
    const blocks = after.map((block): [number, Patch] => {
      const origin = places.get(block.id) ?? FRESH;
      return [origin, patchOf(old[origin] ?? {}, block, fresh)];
    });
    return { blocks };
  }
  const items = diffLists(old, after);
  items.origins.forEach((origin, at) => origin === FRESH && fresh.push(after[items.start + at]));
  return { items };
}

/** Adds the values that the other side lacks to `fresh`. */
function patchOf(before: Block, after: Block, fresh: unknown[]): Patch {
  if (before === after) return [];
  const old = new Map(Object.entries(before));
  const patch: Patch = [];
  for (const [key, value] of Object.entries(after)) {
    if (value === undefined) continue;
    if (value !== old.get(key)) patch.push([key, changeOf(key, old.get(key), value, fresh)]);
    old.delete(key);
  }
  return [...patch, ...old.keys().map((key): Patch[number] => [key, 'removed'])];
}

function changed(before: unknown, change: Exclude<Change, 'removed'>, fresh: Iterator<unknown>): unknown {
  if (change === 'replaced') return fresh.next().value;
  const old = Array.isArray(before) ? before : [];
  if ('blocks' in change) return change.blocks.map(([origin, patch]) => patched(old[origin] ?? {}, patch, fresh));
  const { start, removed, origins } = change.items;
  const stretch = Array.from(origins, (origin) => (origin === FRESH ? fresh.next().value : old[origin]));
  return old.slice(0, start).concat(stretch, old.slice(start + removed));
}

function patched(before: Block, patch: Patch, fresh: Iterator<unknown>): Block {
  if (patch.length === 0) return before;
  const entries = new Map(Object.entries(before));
  for (const [key, change] of patch) {
    if (change === 'removed') entries.delete(key);
    else entries.set(key, changed(entries.get(key), change, fresh));
  }
  return Object.fromEntries(entries);
}

/** JSON crosses to another thread several times quicker than objects do. */
function packed(values: unknown[]): Parcel['values'] {
  const text = JSON.stringify(values);
  return LONG_INTEGER.test(text) ? values : text;
}

/** The sending end. What it is given must never change afterwards. */
export class Sender<Value extends object> {
  #sent: object = {};

  /** The update from the last value to this one. Every parcel has to reach the `Mirror`, in order. */
  *parcelsTo(value: Value): Generator<Parcel, undefined> {
    const fresh: unknown[] = [];
    const patch = patchOf(this.#sent as Block, value as Block, fresh);
    this.#sent = value;
    let at = 0;
    for (; at + VALUES_A_PARCEL < fresh.length; at += VALUES_A_PARCEL) {
      yield { values: packed(fresh.slice(at, at + VALUES_A_PARCEL)) };
    }
    yield { values: packed(fresh.slice(at)), patch };
  }
}

/** The receiving end. */
export class Mirror<Value extends object> {
  /** As of the last whole update. */
  value = {} as Value;
  #fresh: unknown[] = [];

  take({ values, patch }: Parcel): void {
    this.#fresh.push(...(typeof values === 'string' ? JSON.parse(values) : values));
    if (!patch) return;
    this.value = patched(this.value as Block, patch, this.#fresh.values()) as Value;
    this.#fresh = [];
  }
}
