/** Capitals as pen strokes. Each pair of digits is a point, x from 0 to 4 and y from 0 to 6; a space lifts the pen. */
// oxfmt-ignore
const LETTERS: Record<string, string> = {
  A: '062046 1434', B: '0333444536060030414233', C: '4130100105163645', D: '00304145360600', E: '40000646 0333',
  F: '400006 0333', G: '41301001051636454323', H: '0006 4046 0343', I: '1030 2026 1636', J: '4045361605',
  K: '0006 4004 1346', L: '000646', M: '0600244046', N: '06004640', O: '100105163645413010', P: '06003041423303',
  Q: '100105163645413010 2446', R: '06003041423303 2346', S: '413010010213334445361605', T: '0040 2026',
  U: '000516364540', V: '002640', W: '0016223640', X: '0046 4006', Y: '002340 2326', Z: '00400646',
  0: '100105163645413010 3214', 1: '112026 1636', 2: '01103041420646', 3: '01103041423323 334445361605',
  4: '36300444', 5: '400003334445361605', 6: '30100105163645443303', 7: '004016',
  8: '13020110304142331304051636454433', 9: '16364541301001021343', ' ': '', '.': '2626', ',': '2516', ':': '2222 2525',
  "'": '2021', '!': '2024 2626', '?': '01103041422324 2626', '-': '1333', _: '0646', '/': '4006', '+': '0343 2125',
  '(': '30222436', ')': '10222416', '#': '1016 3036 0242 0444',
};
const HEIGHT = 6;
const WIDTH = 4;
const ADVANCE = 6;

function capitals(text: string): string[] {
  return Array.from(text.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('’', "'").toUpperCase());
}

export function canLetter(text: string): boolean {
  return capitals(text).every((letter) => letter in LETTERS);
}

/** Lines x0, y0, x1, y1… that spell `text`, centred on a point. The text must pass `canLetter`. */
export function lettering(text: string, x: number, y: number, height: number): number[][] {
  const letters = capitals(text);
  const unit = height / HEIGHT;
  const left = x - (((letters.length - 1) * ADVANCE + WIDTH) / 2) * unit;
  return letters.flatMap((letter, index) =>
    (LETTERS[letter]!.match(/\d+/g) ?? []).map((line) =>
      Array.from(line, (digit, place) =>
        place % 2 === 0 ? left + (index * ADVANCE + Number(digit)) * unit : y + (Number(digit) - HEIGHT / 2) * unit,
      ),
    ),
  );
}
