// Options that are lists, records and tables.
import assert from "node:assert/strict";
import { test } from "node:test";
import { boxOf, click, countOf, fill, open, page, phone, refusal, reload, snippet, valueOf } from "./browser.js";

const recipeNow = async () => JSON.parse(await snippet("recipe"));

test("a list's items are added, edited and removed, and those left alone stay short texts", async () => {
  await open("kind=rooms&algorithm=growth&roles=shop:dead-end,trap:2&seed=1");
  await page.waitForSelector("#option-roles-2-count");
  assert.deepEqual([await valueOf("#option-roles-1-where"), await valueOf("#option-roles-2-count")], ["dead-end", "2"]);
  await fill("#option-roles-2-count", "3");
  await click("[aria-label='Add to roles']");
  await fill("#option-roles-3-role", "<i>inn</i>");
  await reload();
  const rules = ["shop:dead-end", { role: "trap", count: 3 }, { role: "<i>inn</i>" }];
  assert.deepEqual([(await recipeNow()).options.roles, await countOf("i"), await refusal()], [rules, 0, ""]);
  for (const left of [rules.slice(1), rules.slice(2), undefined]) {
    await click("[aria-label='Remove from roles']");
    assert.deepEqual((await recipeNow()).options?.roles, left);
  }
});

test("a list can be typed as text, and its form follows", async () => {
  await open("algorithm=dungeon&seed=1");
  await click(".list:has(#option-shapes) > .inputs button");
  assert.ok((await boxOf("#option-shapes")).height > 0);
  await fill("#option-shapes", "round:3, cross");
  await click(".list:has(#option-shapes) > .inputs button");
  await page.waitForSelector(".line:last-child select");
  await fill(".line:last-child select", "ring");
  assert.deepEqual((await recipeNow()).options.shapes, ["round:3", { shape: "ring" }]);
});

test("a record and a table have a control for each part, which fit a phone", async () => {
  await open("kind=tiles&seed=1", phone);
  for (const step of ["patches", "things"]) await fill("#add-step", step);
  await fill("[id$=-terrain-name]", "fog");
  await click("[id$=-terrain-opaque]");
  for (const [name, value] of [
    ["gold", "12"],
    ["code", '"12"'],
    ["motto", "no way"],
  ]) {
    await click("[aria-label='Add to properties']");
    await fill(".table .line:last-child [title=name]", name);
    await fill(".table .line:last-child [title=value]", value);
  }
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - document.body.clientWidth), 0);
  await reload();
  const [patches, things] = (await recipeNow()).steps;
  assert.deepEqual(patches.terrain, { name: "fog", opaque: true });
  assert.deepEqual(things.properties, { gold: 12, code: "12", motto: "no way" });
  assert.equal(await valueOf(".table .line:nth-child(2) [title=value]"), '"12"');
});
