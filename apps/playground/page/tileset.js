// The user's own tileset, for the Tiled maps that are saved. It is the one thing that the address does not hold.
import { byId, iconButton } from "./dom.js";
import { acceptFiles, readText } from "./files.js";

/** @import { Tileset } from "warren/studio" */

const mostBytes = 16 << 20;
const [wall, floor] = ["wall-terrain", "floor-terrain"].map((id) => byId(id, HTMLInputElement));

/** @type {Tileset | undefined} */
let taken;

/** @param {File} file */
export const isTileset = ({ name }) => /\.(tsx|tsj|png)$/i.test(name);

/** A `.tsx` as the `.tsj` that says the same, since the library has no XML parser here. @param {string} xml */
function jsonOf(xml) {
  const root = new DOMParser().parseFromString(xml, "application/xml").documentElement;
  if (root.tagName !== "tileset" || root.querySelector("parsererror"))
    throw new Error("That is no tileset of Tiled's.");
  /** @param {Attr} attribute */
  const valueOf = ({ name, value }) =>
    name === "wangid"
      ? value.split(",").map(Number)
      : /^(name|type|class)$/.test(name) || isNaN(+value)
        ? value
        : +value;
  /** @param {Element} element */
  const fieldsOf = ({ attributes }) => Object.fromEntries([...attributes].map((each) => [each.name, valueOf(each)]));
  /** @type {(holder: Element, name: string) => object[]} */
  const listOf = (holder, name) => [...holder.querySelectorAll(name)].map(fieldsOf);
  const wangsets = [...root.querySelectorAll("wangset")].map((set) => ({
    ...fieldsOf(set),
    colors: listOf(set, "wangcolor"),
    wangtiles: listOf(set, "wangtile"),
  }));
  return JSON.stringify({ ...fieldsOf(root), tiles: listOf(root, "tile"), wangsets });
}

/** @param {Tileset} [tileset] */
function keep(tileset) {
  taken = tileset;
  forget.hidden = !taken;
  byId("tileset-error").textContent = "";
  byId("tileset-note").textContent = taken
    ? `Tiled maps are drawn with ${taken.name}. Save them in its folder.`
    : "A .tsx or .tsj with a terrain set, or a PNG of 47 walls.";
  for (const row of document.querySelectorAll("#tileset .terrain")) row.toggleAttribute("hidden", !hasTerrains());
}

const hasTerrains = () => taken !== undefined && !/\.png$/i.test(taken.name);

/** A tileset's image may come with it, and is then not needed. @param {File[]} files */
export async function takeTileset(files) {
  const file = files.find(({ name }) => !/\.png$/i.test(name)) ?? files[0];
  try {
    if (file.size > mostBytes) throw new Error(`${file.name} has ${file.size} bytes; the page takes ${mostBytes}`);
    const bytes = /\.(tsx|xml)$/i.test(file.name)
      ? new TextEncoder().encode(jsonOf(await readText(file, mostBytes)))
      : new Uint8Array(await file.arrayBuffer());
    keep({ name: file.name, bytes });
  } catch (cause) {
    byId("tileset-error").textContent = /** @type {Error} */ (cause).message;
  }
  byId("tileset").scrollIntoView({ block: "nearest" });
}

/** @returns {Tileset | undefined} */
export const ownTileset = () =>
  taken && hasTerrains() ? { ...taken, wallTerrain: wall.value.trim(), floorTerrain: floor.value.trim() } : taken;

const forget = iconButton("cross", "Forget the tileset", () => keep());
byId("tileset-buttons").append(acceptFiles(byId("tileset"), takeTileset), forget);
keep();
