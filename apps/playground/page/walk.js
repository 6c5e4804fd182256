// Turns keys and swipes into the walker's moves. The library says which ways there are.
import { byId } from "./dom.js";
import { drawMarks } from "./marks.js";
import { agreement, Walker } from "./walker.js";

/** @import { Point, Way } from "warren/tools" */

/**
 * The last few walks by their map, so that neither an overlay nor a slip onto another seed loses one.
 * @type {Map<string, Walker>}
 */
const walks = new Map();
const mostWalks = 5;
/** The camera comes at least this close. */
const [cellPixels, roomPixels] = [20, 64];
/** The cosine of the widest angle between two headings that count as the same. */
const alike = 0.7;

/** The headings that turn off to a side. @type {(ways: Way[], heading: Point) => Point[]} */
const turnings = (ways, heading) =>
  ways.map((way) => way.heading).filter((each) => Math.abs(agreement(each, heading)) < alike);

/**
 * Puts the walker where it was on this map, or else on the start. Returns what moves it, until the scene ends.
 * @param {import("./types.js").Scene} scene
 * @param {{kind: string, hasKeys: boolean}} look
 */
export async function startWalking({ engine, viewport, order, signal, fail }, look) {
  const key = JSON.stringify(order);
  let lastMove = Promise.resolve();
  /** The swipe that has come to a turning, and goes no further in that direction. */
  let held = { stroke: -1, heading: { x: 0, y: 0 } };

  async function begin() {
    const ground = await engine.ask("ground", { order }, signal);
    const fresh = new Walker(ground, await engine.ask("look", { order, from: ground.start }, signal));
    walks.set(key, fresh);
    if (walks.size > mostWalks) walks.delete([...walks.keys()][0]);
    return fresh;
  }

  function show() {
    drawMarks(walker, look);
    viewport.follow(walker.at);
    byId("journey").textContent = walker.status;
    byId("upstairs").hidden = !walker.outlook.ways.some(({ climb }) => climb > 0);
    byId("downstairs").hidden = !walker.outlook.ways.some(({ climb }) => climb < 0);
  }

  /** @param {() => Promise<unknown>} work */
  function inTurn(work) {
    lastMove = lastMove.then(work).then(show).catch(fail);
  }

  /** @type {(heading: Point, climb: number) => Promise<Way | undefined>} */
  async function step(heading, climb) {
    const way = walker.choose(heading, climb);
    if (way) walker.take(way, await engine.ask("look", { order, from: way.to }, signal));
    return way;
  }

  /** @type {(heading: Point, stroke: number) => Promise<void>} */
  async function swipe(heading, stroke) {
    if (held.stroke === stroke && agreement(held.heading, heading) > alike) return;
    const before = walker.outlook.ways;
    const way = await step(heading, 0);
    if (!way) return;
    const isNew = (/** @type {Point} */ turning) =>
      !turnings(before, way.heading).some((old) => agreement(old, turning) > alike);
    // On tiles, an opening that goes on is a room. Between cells, each is another turning.
    const stops = turnings(walker.outlook.ways, way.heading).some((turning) => look.kind !== "tiles" || isNew(turning));
    held = { stroke: stops ? stroke : -1, heading };
  }

  /** @type {(heading: Point, climb?: number) => void} */
  const move = (heading, climb = 0) => inTurn(() => step(heading, climb));

  let walker = walks.get(key) ?? (await begin());
  signal.addEventListener("abort", () => (viewport.onSwipe = undefined));
  viewport.onSwipe = (heading, stroke) => inTurn(() => swipe(heading, stroke));
  byId("restart").onclick = () => inTurn(async () => (walker = await begin()));
  byId("upstairs").onclick = () => move({ x: 0, y: 0 }, 1);
  byId("downstairs").onclick = () => move({ x: 0, y: 0 }, -1);
  viewport.approach(walker.at, look.kind === "rooms" ? roomPixels : cellPixels);
  show();
  return move;
}
