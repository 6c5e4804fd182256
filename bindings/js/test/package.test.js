// Installs the tarball in a folder outside the checkout, and uses it there: in Node.js, with TypeScript and under Vite.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build, createServer, preview } from "vite";
import { launch } from "./browsers.js";

const tools = fileURLToPath(new URL("..", import.meta.url));
const top = join(tools, "../..");
const game = mkdtempSync(join(tmpdir(), "warren-game-"));

/** @param {string[]} words */
const run = ([program, ...words]) =>
  execFileSync(program, words, { cwd: game, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

const built = join(top, "build/bindings/js");
const tarball = readdirSync(built).find((file) => file.endsWith(".tgz")) ?? "";
writeFileSync(join(game, "package.json"), '{"type": "module"}');
run(["npm", "install", "--offline", "--no-audit", "--no-fund", join(built, tarball)]);
symlinkSync(join(tools, "node_modules/phaser"), join(game, "node_modules/phaser"));
cpSync(join(tools, "example"), game, { recursive: true });
cpSync(join(top, "bindings/golden.txt"), join(game, "golden.txt"));
for (const file of ["levels.js", "types.ts"]) cpSync(join(tools, "test", file), join(game, file));
await import(pathToFileURL(join(game, "levels.js")).href);

/** @type {import("./browsers.js").Browser} */
let browser;
before(async () => (browser = await launch("chromium")));
after(async () => {
  await browser.close();
  rmSync(game, { recursive: true });
});

/**
 * @param {{resolvedUrls: {local: string[]} | null, close(): Promise<void>}} server
 * @param {string} path
 * @param {(page: import("./browsers.js").Page) => Promise<void>} use
 */
async function visit(server, path, use) {
  const page = await browser.newPage();
  /** @type {unknown[]} */
  const faults = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(error));
  try {
    await page.goto(server.resolvedUrls?.local[0] + path);
    await use(page);
  } finally {
    await page.close();
    await server.close();
    assert.deepEqual(faults, []);
  }
}

const loopback = { host: "127.0.0.1", port: 0 };
const vite = /** @type {const} */ ({ root: game, logLevel: "error", server: loopback, preview: loopback });
const manual = readFileSync(join(top, "docs/javascript.md"), "utf8");
const [firstSample, ...samples] = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

test("the types take good recipes, and refuse bad ones", () => {
  run([join(tools, "node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "types.ts"]);
});

test("the manual's samples run", () => {
  assert.ok(samples.length > 0);
  for (const sample of samples) run([process.execPath, "--input-type=module", "--eval", sample]);
});

test("the manual's first sample draws a level under Vite's server", async () => {
  writeFileSync(join(game, "first.js"), firstSample);
  writeFileSync(join(game, "first.html"), '<body><script type="module" src="first.js"></script>');
  const server = await createServer({ ...vite, optimizeDeps: { entries: "first.html" } });
  await visit(await server.listen(), "first.html", async (page) => {
    await page.waitForSelector("canvas");
    const colours = await page.$eval("canvas", (canvas) => {
      const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data;
      return new Set(new Uint32Array(pixels?.buffer ?? new ArrayBuffer())).size;
    });
    assert.equal(colours, 3);
  });
});

test("the Phaser example is built by Vite, and played to the next floor", async () => {
  const { make } = await import(pathToFileURL(join(game, "node_modules/warren/index.js")).href);
  const level = make({ algorithm: "bsp", options: { size: "40x25", locks: 1 } }, "example 1");
  const route = level.route(level.start, level.goal, { fetchKeys: true });
  await build(vite);
  await visit(await preview(vite), "", async (page) => {
    await page.waitForFunction(() => document.title === "Floor 1");
    for (const [at, { x, y }] of route.slice(1).entries()) {
      const [across, down] = [x - route[at].x, y - route[at].y];
      if (at === route.length - 2) await page.screenshot({ path: `${built}/phaser.png` });
      await page.keyboard.press(down ? (down > 0 ? "ArrowDown" : "ArrowUp") : across > 0 ? "ArrowRight" : "ArrowLeft");
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await page.waitForFunction(() => document.title === "Floor 2");
  });
});
