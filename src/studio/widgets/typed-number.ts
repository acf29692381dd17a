/** A comma is a decimal point, except where it could be grouping thousands. NaN for anything but a plain number. */
export function parseNumber(typed: string): number {
  const text = typed.trim().replace('−', '-');
  const isPlain = /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(text) && !/^[-+]?[1-9]\d{0,2},\d{3}$/.test(text);
  return isPlain ? Number(text.replace(',', '.')) : NaN;
}

function significantDigits(text: string): string {
  return text.replaceAll(/e.*|\D/gi, '').replaceAll(/^0+|0+$/g, '');
}

/** Why the text cannot be kept as the very number that it spells, if it cannot. */
export function refusalOf(text: string, { integer = false }): string | undefined {
  const number = parseNumber(text);
  if (Number.isNaN(number)) return `“${text}” is not a plain number, such as 1200 or 2.5.`;
  if (Math.abs(number) > Number.MAX_SAFE_INTEGER || significantDigits(text) !== significantDigits(String(number)))
    return `“${text}” has more digits than a number can keep.`;
  return integer && !Number.isInteger(number) ? `“${text}” is not a whole number.` : undefined;
}
