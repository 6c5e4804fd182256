// Shows one map in one view: the picture, and what goes with it.
import { byId } from "./dom.js";
import { showSheet } from "./sheet.js";
import { setOffer } from "./takeaway.js";
import { startWalking } from "./walk.js";
import { startWatching } from "./watch.js";

/** @import { Design } from "./design.js" */
/** @import { Scene } from "./types.js" */

export const views = [
  { name: "map", help: "The finished map" },
  { name: "sheet", help: "A contact sheet of twelve seeds" },
  { name: "watch", help: "Watch the generator work" },
  { name: "walk", help: "Walk from the start to the goal" },
];

/** A picture in pixels is somewhat finer than the view, which draws its own part again when it is closer. */
function screenFor(/** @type {HTMLElement} */ { clientWidth, clientHeight }) {
  const side = 1.5 * devicePixelRatio * Math.max(clientWidth, clientHeight);
  return { mostShapes: 20_000, side: Math.round(Math.min(Math.max(side, 1000), 2500)) };
}

/**
 * @param {Scene} scene
 * @param {Design} design
 */
async function offer({ engine, order, overlays, signal }, design) {
  const report = await engine.ask("report", { order, overlays }, signal);
  const styleFor = (/** @type {string} */ format) => design.styleFor(format).values;
  setOffer({ recipe: design.recipe, seed: order.seed, order, overlays, styleFor, report });
}

/**
 * In Walk, it returns what moves the walker.
 * @param {string} view
 * @param {Scene} scene
 * @param {Design} design
 * @param {(seed: string) => void} onPick A seed was picked from the sheet.
 */
export async function stage(view, scene, design, onPick) {
  const { engine, viewport, order, dark, signal } = scene;
  await engine.makeWay(signal);
  if (view === "sheet") {
    // The other seeds may be fine where this one is not.
    await offer(scene, design).catch(() => signal.aborted || setOffer());
    return showSheet(scene, onPick);
  }
  await offer(scene, design);
  if (view === "watch") return startWatching(scene);

  // Walk draws the keys and locks itself, since they change.
  const overlays = view === "walk" ? { ...scene.overlays, keys: false } : scene.overlays;
  const screen = screenFor(viewport.element);
  await viewport.show(
    (closer) => engine.ask("picture", { order, overlays, screen: { ...screen, dark, ...closer } }, signal),
    signal,
  );
  if (view !== "walk") return undefined;
  const move = await startWalking(scene, { kind: design.pipeline.kind.name, hasKeys: scene.overlays.keys !== false });
  byId("stage").classList.add("walking");
  return move;
}
