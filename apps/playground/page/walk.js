// Turns keys and swipes into moves. The library says where each leads.
import { byId } from "./dom.js";
import { arrows } from "./viewport.js";

/** By key code, so that the four slants are at the corners of the same square on any layout. @type {Record<string, number[]>} */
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

const trail = document.createElementNS("http://www.w3.org/2000/svg", "path");
byId("marks", SVGElement).append(trail);

/**
 * Puts the walker on the start, and takes moves until the scene ends.
 * @param {import("./main.js").Scene} scene
 */
export async function startWalking({ engine, viewport, query, signal, fail }) {
  let path = "";

  /** @param {import("./types").Move} [move] Without one, back to the start. */
  async function go(move) {
    const { spot, status, arrived, jumped, up, down } = await engine.ask("walk", { query, move }, signal);
    path = `${move ? path : ""}${move && !jumped ? "L" : "M"}${spot.x} ${spot.y}`;
    trail.setAttribute("d", path);
    viewport.mark(spot, arrived);
    viewport.follow(spot);
    byId("journey").textContent = status;
    byId("upstairs").hidden = !up;
    byId("downstairs").hidden = !down;
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (!(event.code in moves) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const [x, y, climb = 0] = moves[event.code];
    go({ x, y, climb }).catch(fail);
  }

  signal.addEventListener("abort", () => {
    viewport.onSwipe = undefined;
    trail.removeAttribute("d");
  });
  viewport.element.addEventListener("keydown", press, { signal });
  viewport.onSwipe = (x, y) => go({ x, y, climb: 0 }).catch(fail);
  for (const [button, climb] of Object.entries({ restart: 0, upstairs: 1, downstairs: -1 })) {
    byId(button).onclick = () => {
      viewport.element.focus();
      go(climb ? { x: 0, y: 0, climb } : undefined).catch(fail);
    };
  }
  await go();
}
