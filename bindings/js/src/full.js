// "warren/full": the same as "warren", with pictures and exports.
import packed from "./full.packed.js";
import { open, unpack } from "./open.js";
import { PicturedLevel } from "./pictures.js";

export * from "./common.js";
export { PicturedLevel as Level };
export const { make, load, version } = open(await unpack(packed), PicturedLevel);
