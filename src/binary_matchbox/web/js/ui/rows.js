// Reading a row of cards as a number.

/** The place values of a row of that many cards, from the left. @param {number} length */
export function placesOf(length) {
  return Array.from({ length }, (_, index) => 2 ** (length - 1 - index));
}

/** @param {string} row */
export function scoreOfRow(row) {
  return Number.parseInt(`0${row}`, 2);
}

/** The working behind a score, such as "128 + 64 + 1", if there is any. @param {string} row */
export function termsOf(row) {
  const terms = placesOf(row.length).filter((_, index) => row[index] === "1");
  return terms.length > 1 ? terms.join(" + ") : "";
}

/** Such as "128 + 64 + 1 = 193". @param {string} row */
export function sumOf(row) {
  return [termsOf(row), `${scoreOfRow(row)}`].filter(Boolean).join(" = ");
}

/** @type {(row: string, index: number, digit: string) => string} */
export const withCard = (row, index, digit) => [...row].with(index, digit).join("");

/** Digits as a screen reader should say them: one by one. @param {string} digits */
export function spelt(digits) {
  return [...digits].join(" ");
}
