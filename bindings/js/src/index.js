// "warren": every generator and step, without the writers of pictures.
import packed from "./core.packed.js";
import { Level } from "./level.js";
import { open, unpack } from "./open.js";

export * from "./common.js";
export { Level };
export const { make, load, version } = open(await unpack(packed), Level);
