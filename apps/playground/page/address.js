// The page's whole state lives in its address: the command's options, and how the map is being looked at.

/** @typedef {{query: import("./types").Query, view: string, camera: string}} State */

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

/** @returns {State} */
export function readAddress() {
  const { view = "map", camera = "", ...query } = Object.fromEntries(new URLSearchParams(location.search));
  return { query: { kind: "maze", ...query, seed: query.seed || randomSeed() }, view, camera };
}

/** @param {State} state */
export function writeAddress({ query: { seed, ...options }, view, camera }) {
  const parameters = new URLSearchParams({ ...options, seed });
  if (view !== "map") parameters.set("view", view);
  if (camera) parameters.set("camera", camera);
  try {
    history.replaceState(null, "", `?${parameters}`.replaceAll("%2C", ","));
  } catch {
    // Safari refuses more than a few changes a second. The next one that it takes has the whole state.
  }
}
