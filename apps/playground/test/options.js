// The controls, and what happens when the library refuses.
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
  picture,
  refusal,
  settled,
  snippet,
  textOf,
  textsOf,
  valueOf,
} from "./browser.js";

test("every algorithm of every kind draws a map", async () => {
  await open("seed=3");
  const pictures = new Set();
  for (const kind of await textsOf("#kinds label")) {
    await choose("kind", kind.toLowerCase());
    for (const algorithm of await textsOf("#option-algorithm option")) {
      await fill("#option-algorithm", algorithm);
      assert.equal(await refusal(), "", algorithm);
      assert.ok(!pictures.has(await picture()), algorithm);
      pictures.add(await picture());
    }
  }
});

test("every overlay of every kind can be turned over", async () => {
  await open("seed=3");
  for (const kind of ["maze", "rooms", "tiles"]) {
    await choose("kind", kind);
    for (const id of await page.$$eval("[aria-label=Overlays] input", (all) => all.map((box) => box.id))) {
      if ((await countOf(`#${id}`)) > 0) await click(`#${id}`);
      assert.equal(await refusal(), "", id);
    }
  }
});

test("values that stop applying come back", async () => {
  await open("cells=hex&mask-rows=..../.%23%23./....&seed=1");
  const masked = await picture();
  await fill("#option-algorithm", "eller");
  assert.equal(await snippet("command"), "warren maze --algorithm eller --seed 1");
  await fill("#option-algorithm", "backtracker");
  assert.equal(await picture(), masked);
  await choose("kind", "rooms");
  await fill("#option-rooms", "20");
  await choose("kind", "tiles");
  assert.equal(await valueOf("#option-rooms"), "");
  await choose("kind", "rooms");
  assert.equal(await valueOf("#option-rooms"), "20");
});

test("a message stays under its cause while other options change", async () => {
  await open("kind=tiles&seed=1");
  await fill("#option-locks", "50");
  await fill("#option-loop-percent", "80");
  assert.match(await textOf("#option-locks-error"), /50/);
  assert.equal(await textOf("#option-loop-percent-error"), "");
  await fill("#option-locks", "1");
  assert.equal(await textOf(".options .error"), "");
});

test("a refused map is marked as stale, with its reason in view, and cannot be saved", async () => {
  await open("kind=rooms&algorithm=growth&seed=1");
  await fill("#option-roles", "shop:upstairs");
  await fill("#option-rooms", "14");
  assert.match(await refusal(), /upstairs/);
  assert.match(await textOf("#option-roles-error"), /upstairs/);
  assert.ok((await boxOf("#notice")).top > 0);
  assert.deepEqual([await countOf("#stage.stale"), await countOf("#export button:enabled")], [1, 0]);
  for (const view of ["walk", "watch"]) {
    await choose("view", view);
    assert.equal(await countOf(`#${view} :is(button, input):enabled`), 0, view);
  }
  await fill("#option-roles", "shop");
  assert.deepEqual([await countOf("#stage.stale"), await countOf("#play:enabled")], [0, 1]);
});

test("a map that takes minutes leaves the controls alive", async () => {
  await open("algorithm=aldous-broder&seed=1");
  await page.$eval("#option-size", (width) => {
    for (const box of width.parentElement?.querySelectorAll("input") ?? []) box.value = "9000";
    width.dispatchEvent(new Event("input"));
  });
  assert.equal(await countOf("#stage[aria-busy=true]"), 1);
  await page.click("[name=kind][value=rooms]");
  await settled();
  assert.equal(await snippet("command"), "warren rooms --seed 1");
});
