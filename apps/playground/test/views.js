// The sheet, Watch, large maps, and the page on a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  boxOf,
  choose,
  click,
  countOf,
  fill,
  open,
  page,
  phone,
  picture,
  press,
  refusal,
  runCommand,
  textOf,
  textsOf,
  valueOf,
  waitForText,
} from "./browser.js";

const crowded = "kind=rooms&locks=5&seed=7";

test("the sheet shows each seed's map or refusal, and opens a whole map", async () => {
  const outcomes = runCommand(
    "for s in $(seq 7 18); do warren rooms --locks 5 --seed $s >/dev/null && echo map || echo refused; done",
  );
  await open(`${crowded}&camera=0.1,0.1,8`);
  await choose("view", "sheet");
  const shown = await page.$$eval("#sheet button", (all) =>
    all.map((tile) => (tile.disabled ? "refused" : tile.querySelector("img") && "map")),
  );
  assert.deepEqual(shown, outcomes.toString().trim().split("\n"));
  assert.equal(await countOf("#sheet button:disabled .refusal:not(:empty)"), 3);
  assert.equal(await refusal(), "");

  const [seed] = await textsOf("#sheet button:enabled span");
  await click("#sheet button:enabled");
  assert.equal(await valueOf("#seed"), seed);
  assert.ok((await boxOf("#canvas")).height <= (await boxOf("#viewport")).height);
});

test("watching plays, pauses by the space bar, outlasts an overlay, and ends on the finished map", async () => {
  for (const query of ["size=8x6&solution=true", "kind=rooms&algorithm=growth", "kind=tiles&size=40x24"]) {
    await open(`${query}&seed=2`);
    const finished = await picture();
    await fill("#speed", "-4");
    await choose("view", "watch");
    await press(" ");
    assert.equal(await textOf("#play"), "Play");
    await fill("#timeline", "3");
    await waitForText("#progress", /^step 3 of/);
    assert.notEqual(await picture(), finished);
    for (let turn = 0; turn < 2; ++turn) await click("#option-heat-map");
    assert.match(await textOf("#progress"), /^step 3 of/);
    await fill("#speed", "4");
    await click("#play");
    await waitForText("#progress", /^step (\S+) of \1$/);
    assert.equal(await picture(), finished);
  }
});

test("the next seed is a key away from a slider", async () => {
  await open("seed=5");
  await click(".number [type=range]");
  await press("]");
  assert.equal(await valueOf("#seed"), "6");
});

/** Runs in the page: the shares of floor and wall in the close picture, and how far the screen stretches it. */
function closeLook() {
  const detail = /** @type {HTMLCanvasElement} */ (document.querySelector("#detail canvas"));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(200, 200).getContext("2d"));
  pen.drawImage(detail, 0, 0);
  const greens = pen.getImageData(0, 0, 200, 200).data.filter((_, at) => at % 4 === 1);
  const share = (/** @type {(green: number) => boolean} */ is) => greens.filter(is).length / greens.length;
  return {
    floor: share((green) => green > 220),
    wall: share((green) => green < 70),
    stretch: detail.clientWidth / detail.width,
  };
}

test("a large maze shows corridors from close by, in Watch too", async () => {
  for (const query of ["size=1000x1000", "cells=hex&size=300x300", "size=420x420&view=watch"]) {
    await open(`${query}&seed=1&camera=0.5,0.5,20`);
    if (query.includes("watch")) {
      await fill("#timeline", "170000");
      await waitForText("#progress", /^step 170,000/);
    }
    const { floor, wall, stretch } = await page.evaluate(closeLook);
    assert.ok(floor > 0.5 && wall > 0.05 && floor + wall > 0.8 && stretch < 1.1, `${query}: ${[floor, wall, stretch]}`);
  }
});

test("on a phone the sheet can be compared, and nothing is cut off or covered", async () => {
  await open(`${crowded}&view=sheet`, phone);
  assert.ok((await boxOf("#sheet img")).width > 150);
  assert.equal(
    await page.$$eval(
      "#sheet :is(p, span)",
      (all) =>
        all.filter((each) => each.scrollHeight > each.clientHeight || each.scrollWidth > each.clientWidth).length,
    ),
    0,
  );
  await open("seed=1&view=walk", phone);
  await page.$eval("#option-locks", (control) => control.scrollIntoView());
  const [stage, status, zoom] = [await boxOf("#stage"), await boxOf("#journey"), await boxOf("#zoom-in")];
  assert.ok(stage.top >= 0 && status.bottom < phone.height && zoom.top >= stage.bottom && zoom.width >= 44);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth),
    0,
  );
});
