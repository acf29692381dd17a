import { InputError } from '../base/errors.ts';
import type { Marker } from './schema/marker.ts';

export interface Named {
  name: string;
}

/** `wanted`, or the next free name after it: "Cave" leads to "Cave 2", and "Level 2" to "Level 3". */
export function freeName(wanted: string, siblings: readonly Named[]): string {
  const taken = new Set(siblings.map(({ name }) => name));
  const [suffix = '', digits = '1'] = / (\d{1,9})$/.exec(wanted) ?? [];
  const stem = wanted.slice(0, wanted.length - suffix.length);
  let name = wanted;
  for (let number = Number(digits) + 1; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

/** A typed name without the spaces around it. It is refused if it is empty or one of `others` has it. */
export function checkedName(typed: string, noun: string, others: readonly Named[] = []): string {
  const name = typed.trim();
  if (!name) throw new InputError(`A ${noun} needs a name.`);
  if (others.some((other) => other.name === name)) throw new InputError(`There is already a ${noun} named “${name}”.`);
  return name;
}

/** Such as `key “Brass”`, or `key` for one with no name. */
export function describeMarker({ type, name }: Marker): string {
  return name ? `${type} “${name}”` : type;
}

/** Such as "1 room" or "1,200 rooms". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
