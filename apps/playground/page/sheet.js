// The contact sheet: this seed and the eleven after it.
import { byId, elementFor, make, putPicture, release } from "./dom.js";
import { seedAfter } from "./seeds.js";

export const sheetSize = 12;
const screen = { mostShapes: 4000, side: 600 };

const frames = Array.from({ length: sheetSize }, () => {
  const image = make("div", { className: "picture" });
  const [refusal, caption] = [make("p", { className: "refusal" }), make("span")];
  return { image, refusal, caption, button: make("button", {}, image, refusal, caption) };
});
byId("sheet").append(...frames.map(({ button }) => button));

/**
 * A seed that is refused shows why, and cannot be picked. If they all are, it throws the first one's reason.
 * @param {import("./types.js").Scene} scene
 * @param {(seed: string) => void} onPick
 */
export async function showSheet({ engine, order, overlays, dark, signal }, onPick) {
  for (const { button } of frames) button.disabled = true;
  for (const [at, { image, refusal, caption, button }] of frames.entries()) {
    const seed = seedAfter(order.seed, at);
    const question = { order: { ...order, seed }, overlays, screen: { ...screen, dark } };
    /** @type {HTMLElement | Error} */
    const outcome = await engine.ask("picture", question, signal).then(elementFor, (cause) => cause);
    const picture = outcome instanceof HTMLElement ? outcome : undefined;
    if (signal.aborted) return release(picture);
    putPicture(image, picture);
    refusal.textContent = outcome instanceof HTMLElement ? "" : outcome.message;
    caption.textContent = seed;
    button.disabled = !picture;
    button.title = refusal.textContent || `Open seed ${seed}`;
    button.onclick = () => onPick(seed);
  }
  if (frames.every(({ button }) => button.disabled)) throw new Error(frames[0].refusal.textContent ?? "");
}
