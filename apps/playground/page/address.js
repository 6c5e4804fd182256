// The page's whole state lives in its address. The query has the command's options and how the map is looked at. The
// fragment has steps and files as JSON, since a server never sees it, and so sets no limit on its length.
import { catalog, isPlain, named, textOf } from "./catalog.js";

/** @import { Recipe, Values } from "./types.js" */

/**
 * @typedef {object} Address
 * @property {Recipe} [recipe] An address that says nothing of a map has none.
 * @property {Values} style
 * @property {string} seed
 * @property {string} view
 * @property {string} camera
 * @property {boolean} fog
 */

/** What mail and social sites add to a link. */
const tracking = /^(utm_|mc_|_hs|(fb|g|d|ms|y)clid$|igshid$|ref$)/;
const looks = catalog.kinds[0].style.filter(({ name }) => name !== "format");

/** @returns {Address & {damaged: boolean}} */
export function readAddress() {
  const query = [...new URLSearchParams(location.search)].filter(([name]) => !tracking.test(name));
  const { view = "map", camera = "", fog, seed = "", kind, ...rest } = Object.fromEntries(query);
  const style = Object.entries(rest).filter(([name]) => named(looks, name));
  const options = Object.entries(rest).filter(([name]) => !named(looks, name));
  const address = { style: Object.fromEntries(style), seed, view, camera, fog: fog === "true", damaged: false };

  /** @type {Recipe} */
  let more = {};
  try {
    more = JSON.parse(new URLSearchParams(location.hash.slice(1)).get("recipe") ?? "{}") ?? {};
  } catch {
    address.damaged = true;
  }
  if (!kind && !seed && options.length === 0 && !more.steps) return address;
  return {
    ...address,
    recipe: { kind, options: { ...Object.fromEntries(options), ...more.options }, steps: more.steps },
  };
}

/** @param {Required<Address>} address */
export function urlOf({ recipe: { kind = "", algorithm, options, steps }, style, seed, view, camera, fog }) {
  const all = Object.entries({ kind, algorithm, ...options, ...style, seed });
  const query = new URLSearchParams(
    all.filter(([, value]) => isPlain(value)).map(([name, value]) => [name, textOf(value)]),
  );
  if (view !== "map") query.set("view", view);
  if (fog) query.set("fog", "true");
  if (camera) query.set("camera", camera);
  const long = all.filter(([, value]) => !isPlain(value));
  const recipe = JSON.stringify({ options: long.length > 0 ? Object.fromEntries(long) : undefined, steps });
  return `?${query}${recipe === "{}" ? "" : `#${new URLSearchParams({ recipe })}`}`.replaceAll("%2C", ",");
}

/**
 * Browsers ignore a page that changes its address often: Safari after 100 times in 30 seconds. So a burst of changes
 * is written at once, and after that the latest, twice a second.
 */
export class History {
  static #burst = 25;
  static #interval = 500;

  /** When all the changes so far will have been paid for. */
  #paidAt = 0;
  #timer = 0;
  #isNewEntry = false;

  /** @param {() => void} onTravel Back or Forward was used. */
  constructor(onTravel) {
    addEventListener("popstate", () => {
      clearTimeout(this.#timer);
      this.#isNewEntry = false;
      onTravel();
    });
  }

  /**
   * @param {string} url
   * @param {boolean} isNewEntry Whether Back is to return to the address before.
   */
  write(url, isNewEntry) {
    clearTimeout(this.#timer);
    this.#isNewEntry ||= isNewEntry;
    const wait = this.#paidAt - performance.now() - History.#burst * History.#interval;
    if (wait > 0) {
      this.#timer = window.setTimeout(() => this.write(url, false), wait);
      return;
    }
    if (url !== location.search + location.hash) {
      this.#paidAt = Math.max(this.#paidAt, performance.now()) + History.#interval;
      history[this.#isNewEntry ? "pushState" : "replaceState"](null, "", url);
    }
    this.#isNewEntry = false;
  }
}
