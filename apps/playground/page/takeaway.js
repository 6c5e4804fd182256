// What can be taken away from the page: the lines that make the map, and its files.
import { catalog, named } from "./catalog.js";
import { byId, make, segments } from "./dom.js";
import { Engine } from "./engine.js";
import { snippets } from "./snippets.js";
import { ownTileset } from "./tileset.js";

/** @import { Format, Order } from "warren/tools" */
/** @import { Values } from "./types.js" */

/** @typedef {import("./snippets.js").Offer & {order: Order, styleFor(format: string): Values}} Offer */

const code = byId("code");
const copy = byId("copy");
const failure = byId("save-error");
const selectSnippet = segments(byId("languages"), "language", snippets, (name) => {
  snippet = named(snippets, name) ?? snippet;
  showSnippet();
});

let snippet = snippets[0];
/** @type {Offer | undefined} */
let offered;

function showSnippet() {
  selectSnippet(snippet.name);
  if (!offered) return;
  code.textContent = snippet.code(offered);
  byId("code-note").textContent = snippet.note(offered);
}

copy.onclick = async () => {
  try {
    await navigator.clipboard.writeText(code.textContent ?? "");
    copy.textContent = "Copied";
  } catch {
    getSelection()?.selectAllChildren(code);
    copy.textContent = "Selected";
  }
  setTimeout(() => (copy.textContent = "Copy"), 1500);
};

/** @param {Offer} offer */
const stemOf = ({ recipe, seed }) => `${recipe.algorithm}-${seed.replace(/[^\w-]+/g, "_").slice(0, 40)}`;

/**
 * In a worker of its own, so that changing an option meanwhile loses no file.
 * @param {Offer} offer
 * @param {Format} format
 */
async function filesOf(offer, { name: format }) {
  const engine = new Engine();
  const tileset = ["tiled", "tmx"].includes(format) ? ownTileset() : undefined;
  const question = { order: offer.order, style: offer.styleFor(format), format, stem: stemOf(offer), tileset };
  return engine.ask("files", question).finally(() => engine.stop());
}

/**
 * @param {import("warren/tools").Choice} format
 * @param {(offer: Offer) => Promise<File[]>} write
 */
function addButton({ name, help }, write) {
  const label = { recipe: "Recipe", text: "Text", tiled: "Tiled" }[name] ?? name.toUpperCase();
  const button = make("button", { title: help }, label);
  button.dataset.format = name;
  button.onclick = async () => {
    failure.textContent = "";
    try {
      for (const file of offered ? await write(offered) : []) {
        const href = URL.createObjectURL(file);
        make("a", { href, download: file.name }).click();
        setTimeout(() => URL.revokeObjectURL(href), 60_000);
      }
    } catch (cause) {
      failure.textContent = /** @type {Error} */ (cause).message.replace(/(wall|floor)_terrain/, "$1 terrain");
      failure.scrollIntoView({ block: "nearest" });
    }
  };
  byId("downloads").append(button);
}

addButton(snippets[0], async (offer) => [new File([`${snippets[0].code(offer)}\n`], `${stemOf(offer)}-recipe.json`)]);
for (const format of catalog.formats) addButton(format, (offer) => filesOf(offer, format));
showSnippet();

/** @param {Offer} [offer] Without one, the map on show is not the one asked for, and so nothing can be taken. */
export function setOffer(offer) {
  offered = offer;
  byId("export", HTMLFieldSetElement).disabled = !offer;
  failure.textContent = "";
  showSnippet();
  const facts = (offer?.report.facts ?? []).map(([name, value]) =>
    make("div", {}, make("dt", {}, name), make("dd", {}, value.toLocaleString("en"))),
  );
  byId("facts").replaceChildren(...facts);
}
