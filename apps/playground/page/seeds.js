// Choosing the next seed.

export function randomSeed() {
  return String(1 + Math.floor(Math.random() * 999_999));
}

/**
 * The seed that many after this one. A text seed counts with the number at its end: "cave", "cave1", "cave2".
 * @param {string} seed
 * @param {number} steps
 */
export function seedAfter(seed, steps) {
  const digits = /\d*$/.exec(seed)?.[0] ?? "";
  const words = seed.slice(0, seed.length - digits.length);
  const number = BigInt(digits) + BigInt(steps);
  if (steps === 0) return seed;
  if (words === "") return String(BigInt.asUintN(64, number < 0n ? 0n : number));
  return number > 0n ? words + number : words;
}
