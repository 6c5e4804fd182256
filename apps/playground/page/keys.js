// The keyboard. Keys work wherever the focus is, unless something is being typed there, or Tab put it there and the
// control has its own use for the key.
import { byId } from "./dom.js";

/** @type {Record<string, number[]>} */
const arrows = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/**
 * Across, down and up the stairs. By key code, so that the slants are the corners of a square on any layout.
 * @type {Record<string, number[]>}
 */
const moves = {
  ...arrows,
  KeyW: [0, -1],
  KeyD: [1, 0],
  KeyS: [0, 1],
  KeyA: [-1, 0],
  KeyQ: [-1, -1],
  KeyE: [1, -1],
  KeyZ: [-1, 1],
  KeyC: [1, 1],
  PageUp: [0, 0, 1],
  PageDown: [0, 0, -1],
};

/** @type {Record<string, string>} */
const buttons = {
  "[": "previous-seed",
  "]": "next-seed",
  r: "random-seed",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  0: "zoom-fit",
};

const panStep = 60;

/**
 * @param {import("./viewport.js").Viewport} viewport
 * @param {() => string} view
 * @param {(heading: {x: number, y: number}, climb?: number) => void} walk
 */
export function listenToKeys(viewport, view, walk) {
  let hasTabbed = false;
  addEventListener("pointerdown", () => (hasTabbed = false), { capture: true });

  /** What a key does to the map, if anything. @param {KeyboardEvent} event */
  function actionFor({ key, code, target }) {
    if (view() === "walk" && code in moves) {
      const [x, y, climb] = moves[code];
      return () => walk({ x, y }, climb);
    }
    if (view() === "watch" && key === " ") return () => byId("play").click();
    if (target !== viewport.element || !(key in arrows)) return undefined;
    return () => viewport.pan(-panStep * arrows[key][0], -panStep * arrows[key][1]);
  }

  addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isIn = (/** @type {string} */ selector) => target instanceof Element && target.matches(selector);
    const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !(event.altKey && "[]".includes(key));
    hasTabbed ||= key === "Tab";
    if (key === "Escape" || (key === "Enter" && isIn("input:not([type]), [type=number]"))) viewport.element.focus();
    if (isChord || isIn("input:not([type]), textarea") || (isIn("[type=number]") && !"[]".includes(key))) return;
    if (hasTabbed && isIn("select") && /^\w$/.test(key)) return;

    const action = hasTabbed && isIn("input, select, button, summary, pre") ? undefined : actionFor(event);
    const button = buttons[key.toLowerCase()];
    if (!action && !button) return;
    event.preventDefault();
    if (!action) return byId(button).click();
    viewport.element.focus({ preventScroll: true });
    action();
  });
}
