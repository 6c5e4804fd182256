// npm run bench: the time from a click on "Next seed" to the new picture, and the page's longest stall meanwhile.
import assert from "node:assert/strict";
import { test } from "node:test";
import { open, page, refusal } from "./browser.js";

/** Runs in the page. The stall is the longest wait between two frames. */
async function timeNextSeed() {
  const began = performance.now();
  let [last, stall] = [began, 0];
  document.getElementById("next-seed")?.click();
  for (let idleFrames = 0; idleFrames < 2;) {
    await new Promise(requestAnimationFrame);
    stall = Math.max(stall, performance.now() - last);
    last = performance.now();
    if (document.getElementById("stage")?.getAttribute("aria-busy") === "false") ++idleFrames;
  }
  return { time: last - began, stall };
}

const queries = [
  "size=21x13",
  "size=139x139",
  "size=301x299",
  "size=1001x999",
  "size=3001x2999",
  "cells=hex&size=301x299",
  "kind=rooms&rooms=15",
  "kind=rooms&rooms=2400",
  "kind=rooms&rooms=100000",
  "kind=tiles&size=81x51",
  "kind=tiles&algorithm=caves&size=301x199",
  "kind=tiles&size=2001x1999",
  "algorithm=dungeon&lakes=10&locks=2",
  "algorithm=dungeon&lakes=10&locks=2&size=257x161",
  "algorithm=flow",
  "algorithm=wfc",
  "algorithm=wfc&size=257x161",
  "size=21x13&view=sheet",
];

test("median of five seeds, in milliseconds", async () => {
  const rows = [];
  for (const query of queries) {
    await open(`${query}&seed=1`);
    assert.equal(await refusal(), "", query);
    const runs = [];
    while (runs.length < 5) runs.push(await page.evaluate(timeNextSeed));
    const { time, stall } = runs.sort((a, b) => a.time - b.time)[2];
    rows.push({ query, time: Math.round(time), stall: Math.round(stall) });
  }
  console.table(rows);
});
