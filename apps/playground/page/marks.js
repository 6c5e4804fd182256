// What Walk draws over the picture: the trail, the keys and locks as they are now, the fog and the walker.
import { byId, makeSvg } from "./dom.js";
import { dotAt } from "./walker.js";

/** @import { Point } from "warren/tools" */
/** @import { Walker } from "./walker.js" */

const part = (/** @type {string} */ id) => byId(id, SVGElement);

/** @type {(type: string, at: Point, letter: string, colour: number[], size: number) => SVGElement} */
function badge(type, { x, y }, letter, colour, size) {
  return makeSvg(
    "g",
    { class: type, color: `rgb(${colour})`, transform: `translate(${x} ${y}) scale(${size})` },
    makeSvg("rect", { x: -10, y: -10, width: 20, height: 20, rx: type.startsWith("key") ? 10 : 3 }),
    makeSvg("text", {}, letter),
  );
}

/**
 * @param {Walker} walker
 * @param {{kind: string, hasKeys: boolean}} look The kind of map, and whether its keys and locks are drawn.
 */
export function drawMarks(walker, { kind, hasKeys }) {
  const { at, ground, keys, opened, outlook } = walker;
  /** A badge is 20 of these wide. */
  const size = { rooms: 0.012, maze: 0.032 }[kind] ?? 0.05;
  // A room's key lies in a corner, clear of its label.
  const beside = (/** @type {Point} */ { x, y }) => (kind === "rooms" ? { x: x + 0.23, y: y + 0.23 } : { x, y });
  const badges = ground.locks.flatMap(({ letter, colour, key, gates }, lock) => [
    badge(keys.has(lock) ? "key taken" : "key", beside(key), letter.toLowerCase(), colour, size),
    ...gates.map((gate) => badge(opened.has(lock) ? "lock opened" : "lock", gate, letter, colour, size)),
  ]);
  part("badges").replaceChildren(...(hasKeys ? badges : []));
  part("trail").setAttribute("d", walker.trail);
  part("known").setAttribute("d", walker.known);
  part("seen").setAttribute("d", outlook.seen.map(dotAt).join(""));
  part("marker").setAttribute("transform", `translate(${at.x} ${at.y}) scale(${size})`);
  part("marker").classList.toggle("arrived", walker.hasArrived);
  part("marks").dataset.kind = kind;
}
