// The contact sheet: this seed and the eleven after it.
import { seedAfter } from "./address.js";
import { byId, loadPicture, make } from "./dom.js";

const frames = Array.from({ length: 12 }, () => {
  const image = make("div", { className: "picture" });
  const [error, caption] = [make("p", { className: "error" }), make("span")];
  return { image, error, caption, button: make("button", {}, image, error, caption) };
});
byId("sheet").append(...frames.map(({ button }) => button));

/**
 * @param {import("./main.js").Scene} scene
 * @param {(seed: string) => void} onPick
 */
export async function showSheet({ engine, query, dark, signal }, onPick) {
  for (const [at, { image, error, caption, button }] of frames.entries()) {
    const seed = seedAfter(query.seed, at);
    try {
      const picture = await engine.ask("thumbnail", { query: { ...query, seed }, dark }, signal);
      await loadPicture(image, picture, signal);
      error.textContent = "";
    } catch (cause) {
      signal.throwIfAborted();
      error.textContent = /** @type {Error} */ (cause).message;
    }
    image.hidden = error.textContent !== "";
    caption.textContent = seed;
    button.ariaLabel = `Seed ${seed}`;
    button.onclick = () => onPick(seed);
  }
}
