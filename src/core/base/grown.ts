/** A longer array that starts with the same numbers. */
export function grown<Numbers extends Int32Array | Float32Array>(numbers: Numbers, length: number): Numbers {
  const longer = new (numbers.constructor as new (length: number) => Numbers)(length);
  longer.set(numbers);
  return longer;
}
