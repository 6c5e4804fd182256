// It is only compiled, against the installed package.
import { make, type Recipe, type Room } from "warren";
import * as full from "warren/full";

const recipe: Recipe = { algorithm: "caves", options: { size: [90, 60] }, steps: [{ step: "locks", count: 2 }] };
export const rooms: Room[] = make(recipe, 7n).floors[0].rooms;
export const svg: string = full.make(recipe, "daily").picture("svg", { solution: true });
export const png: Uint8Array = full.make(recipe, 7).floors[0].picture("png");

// @ts-expect-error There is no such algorithm.
make({ algorithm: "castle" }, 1);
// @ts-expect-error Caves have no such option.
make({ algorithm: "caves", options: { braid: 20 } }, 1);
// @ts-expect-error Pictures are in warren/full.
make(recipe, 1).picture("svg");
