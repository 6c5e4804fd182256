// Opens the built page in Chromium, and runs the command to compare with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before, beforeEach } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const top = fileURLToPath(new URL("../../..", import.meta.url));

/**
 * @param {string} name
 * @param {string[]} folders
 */
function findProgram(name, folders) {
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`there is no ${name} in ${folders.join(" or ")}`);
  return found;
}

/**
 * Runs a line that starts with "warren", as a shell would, and returns what it prints.
 * @param {string} line
 */
export function runCommand(line) {
  const command = findProgram("warren", [join(top, "build/sanitize/bin"), join(top, "build/bin")]);
  return execFileSync("sh", ["-c", line.replace(/^warren/, '"$0"'), command], { stdio: "pipe" });
}

/** @type {import("playwright-core").Browser} */
let browser;
/** Each test has a new one. @type {import("playwright-core").Page} */
export let page;
/** @type {string[]} */
const faults = [];

before(async () => {
  const executablePath = process.env.CHROMIUM ?? findProgram("chromium", (process.env.PATH ?? "").split(delimiter));
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
});

beforeEach(async () => {
  page = await browser.newPage({ offline: true, viewport: { width: 1280, height: 800 } });
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(`a dialog: ${dialog.message()}`));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
});

afterEach(async () => {
  await page.context().close();
  assert.deepEqual(faults.splice(0), []);
});

after(() => browser.close());

/** Waits until the page has answered the last change. */
export async function settled() {
  await page.waitForSelector("#stage[aria-busy=false]");
}

/** @param {string} query */
export async function open(query) {
  await page.goto(`${pathToFileURL(join(top, "build/web/index.html"))}?${query}`);
  await settled();
}

/** @param {string} selector */
export async function textOf(selector) {
  return (await page.textContent(selector)) ?? "";
}

/** The messages on show. */
export function errors() {
  return page.locator(".error:visible").allTextContents();
}

/** @param {string} format */
export async function download(format) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(`[data-format=${format}]`)]);
  return readFileSync(await file.path());
}

/** The SVG on show. */
export function picture() {
  return page.$eval("#picture img", async (/** @type {HTMLImageElement} */ image) => (await fetch(image.src)).text());
}
