// The save buttons give the files that the command writes.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { boxOf, click, download, drop, fill, open, page, reload, runCommand, textOf } from "./browser.js";

const query = "kind=tiles&size=30x20&lakes=10&seed=4";

/**
 * Every file that the command leaves beside `given` must be one that the page saves.
 * @param {string} format
 * @param {string} flags
 * @param {Record<string, string | Buffer>} given
 */
async function compare(format, flags = "", given = {}) {
  const saved = await download(format);
  assert.equal(await textOf("#save-error"), "");
  const folder = mkdtempSync(join(tmpdir(), "warren-"));
  for (const [name, bytes] of Object.entries(given)) writeFileSync(join(folder, name), bytes);
  runCommand(`warren tiles --size 30x20 --lakes 10 --seed 4 ${flags} -o "${join(folder, saved[0].name)}"`);
  const written = readdirSync(folder).filter((name) => !(name in given));
  assert.deepEqual(saved.map(({ name }) => name).sort(), written.sort(), format);
  for (const { name, bytes } of saved) assert.ok(bytes.equals(readFileSync(join(folder, name))), `${name} ${flags}`);
  rmSync(folder, { recursive: true });
  return saved;
}

test("every format of the command has a button, which saves the same files", async () => {
  await open(`${query}&solution=true`);
  const [, ...formats] = await page.$$eval("[data-format]", (all) =>
    all.map((each) => each.getAttribute("data-format")),
  );
  const refusal = runCommand("warren tiles --format none 2>&1 || true").toString();
  assert.deepEqual(/must be (.*), not/.exec(refusal)?.[1].split(/, | or /), formats);
  for (const format of formats.map(String)) await compare(format, /text|svg|png/.test(format) ? "--solution" : "");
});

test("the options of saved files apply where a format has them, and stay in the address", async () => {
  await open(query);
  await fill("#option-scale", "8");
  await fill("#option-title", "<b> {seed}");
  await click("#option-autotile");
  await reload();
  await compare("svg", "--scale 8 --title '<b> {seed}'");
  await compare("tmx", "--scale 8 --autotile");
  await compare("json");
});

test("a Tiled map is drawn with the user's own sheet or terrain set", async () => {
  await open(`${query}&autotile=true&scale=8`);
  const [, { bytes: sheet }] = await download("tiled");
  await open(query);
  await drop("#stage", { "mine.png": sheet.subarray(0, 40) }, "#tileset");
  assert.deepEqual([await download("tiled"), /PNG/.test(await textOf("#save-error"))], [[], true]);
  await fill("#option-scale", "8");
  await drop("#stage", { "mine.png": sheet }, "#tileset");
  await compare("tiled", "--scale 8 --tileset mine.png", { "mine.png": sheet });

  const set = `<tileset tilewidth="8" tileheight="8" tilecount="4"><tile id="3" type="door"/><wangsets>
    <wangset name="1" type="mixed"><wangcolor name="Rock &amp; ice"/><wangcolor name="Sand"/>
    <wangtile tileid="1" wangid="1,1,1,1,1,1,1,1"/><wangtile tileid="2" wangid="2,2,2,2,2,2,2,2"/>
    </wangset></wangsets></tileset>`;
  await drop("#tileset", { "mine.png": sheet, "cave.tsx": set }, "#tileset");
  await download("tmx");
  assert.match(await textOf("#save-error"), /wall terrain must name .*"Sand"/);
  await fill("#wall-terrain", "Rock & ice");
  await fill("#floor-terrain", "Sand");
  await compare("tmx", "--tileset cave.tsx --wall-terrain 'Rock & ice' --floor-terrain Sand", { "cave.tsx": set });
  await click("[aria-label='Forget the tileset']");
  await compare("tmx", "--scale 8");
});

test("the reason why a map has no such file is in view", async () => {
  await open("cells=hex&seed=1");
  await download("tmx");
  assert.match(await textOf("#save-error"), /square/);
  const { bottom, height } = await boxOf("#save-error");
  assert.ok(height > 20 && bottom <= (page.viewport()?.height ?? 0));
});
