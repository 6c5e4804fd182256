// Somebody who walks a map, picks up keys, and is stopped by walls and locks.

/** @import { Ground, Point, Way } from "warren/tools" */
/** @import { Outlook } from "./types.js" */

/**
 * The cosine of the widest angle between a move and its way: a little over 60 degrees, so that the four arrow keys
 * reach all six sides of a hexagon.
 */
const leastAgreement = 0.45;
/** Ways that agree with a move this nearly alike are tied. */
const tie = 1e-3;

/** The cosine of the angle between them. @type {(a: Point, b: Point) => number} */
export const agreement = (a, b) => (a.x * b.x + a.y * b.y) / (Math.hypot(a.x, a.y) * Math.hypot(b.x, b.y));

export class Walker {
  steps = 0;
  /** The locks whose keys have been found, in that order. @type {Set<number>} */
  keys = new Set();
  /** @type {Set<number>} */
  opened = new Set();
  /** As SVG paths: where it has been, and what it has seen. */
  trail = "";
  known = "";
  /** @type {Outlook} */
  outlook = { ways: [], seen: [] };
  /** By node: the step at which it was last stood on. @type {Map<number, number>} */
  #visited = new Map();
  /** @type {Set<string>} */
  #known = new Set();
  #stoppedBy = -1;

  /**
   * @param {Ground} ground
   * @param {Outlook} outlook From its start.
   */
  constructor(ground, outlook) {
    this.ground = ground;
    this.at = ground.start;
    this.#enter(outlook, true);
  }

  get hasArrived() {
    return this.at.node === this.ground.goal;
  }

  /** The steps taken, the keys held, and the lock that stopped the last move. */
  get status() {
    const letter = (/** @type {number} */ lock) => this.ground.locks[lock].letter;
    let words = `${this.hasArrived ? "Arrived in " : ""}${this.steps} step${this.steps === 1 ? "" : "s"}`;
    if (this.keys.size > 0)
      words += `, with key${this.keys.size === 1 ? "" : "s"} ${[...this.keys].map(letter).join(" ").toLowerCase()}`;
    if (this.#stoppedBy < 0) return words;
    return `${words}. Lock ${letter(this.#stoppedBy)} needs key ${letter(this.#stoppedBy).toLowerCase()}`;
  }

  /**
   * The stairs if `climb` is not 0, and otherwise the open way that is nearest to `heading`, unless it is locked. Of
   * two tied ways it takes the one that was left longer ago, so that one key can reach both.
   * @param {Point} heading
   * @param {number} climb
   */
  choose(heading, climb) {
    const ways = this.outlook.ways.filter((way) => way.climb === climb);
    const score = (/** @type {Way} */ way) => (climb ? 1 : agreement(way.heading, heading));
    const visit = (/** @type {Way} */ way) => this.#visited.get(way.to.node) ?? -1;
    const best = Math.max(leastAgreement, ...ways.map((way) => score(way) - tie));
    const way = ways
      .filter((each) => score(each) >= best)
      .sort((a, b) => visit(a) - visit(b))
      .at(0);
    this.#stoppedBy = way && !this.keys.has(way.lock) ? way.lock : -1;
    return this.#stoppedBy < 0 ? way : undefined;
  }

  /**
   * @param {Way} way
   * @param {Outlook} outlook From its end.
   */
  take(way, outlook) {
    ++this.steps;
    this.at = way.to;
    if (way.lock >= 0) this.opened.add(way.lock);
    this.#enter(outlook, way.jumps);
  }

  /**
   * @param {Outlook} outlook
   * @param {boolean} hasJumped
   */
  #enter(outlook, hasJumped) {
    const { node, x, y } = this.at;
    this.outlook = outlook;
    this.#visited.set(node, this.steps);
    this.trail += `${hasJumped ? "M" : "L"}${x} ${y}`;
    this.ground.locks.forEach(({ key }, lock) => key.node === node && this.keys.add(lock));
    for (const dot of outlook.seen.map(dotAt)) {
      if (!this.#known.has(dot)) this.known += dot;
      this.#known.add(dot);
    }
  }
}

/** A line too short to see, whose ends the pen draws as a square. @param {Point} point */
export const dotAt = ({ x, y }) => `M${x.toFixed(2)} ${y.toFixed(2)}h.001`;
