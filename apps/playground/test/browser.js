// Opens the built page from disk, in the browser that TEST_BROWSER names, and runs the command to compare with.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { findProgram, launch } from "../../../bindings/js/test/browsers.js";

export const top = fileURLToPath(new URL("../../..", import.meta.url));
export const browserName = process.env.TEST_BROWSER ?? "chromium";
export const phone = { width: 360, height: 740, hasTouch: true };
const desktop = { width: 1280, height: 800 };

/**
 * Runs lines that call "warren", as a shell would, and returns what they print.
 * @param {string} lines
 */
export function runCommand(lines, input = "") {
  const command =
    process.env.WARREN ?? findProgram(["warren"], [join(top, "build/sanitize/bin"), join(top, "build/bin")]);
  return execFileSync("sh", ["-c", `warren() { "$0" "$@"; }\n${lines}`, command], {
    stdio: "pipe",
    input,
    maxBuffer: 1 << 28,
  });
}

/** @type {import("../../../bindings/js/test/browsers.js").Browser} */
let browser;
/** @type {import("../../../bindings/js/test/browsers.js").Page} */
export let page;
/** @type {string[]} */
const faults = [];

before(async () => {
  browser = await launch(browserName);
  page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("dialog", (dialog) => faults.push(`a dialog: ${dialog.message()}`));
  page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
});

afterEach(() => assert.deepEqual(faults.splice(0), []));

after(() => browser.close());

/** Waits until the page has answered the last change. */
export async function settled() {
  await page.waitForSelector("#stage[aria-busy=false]");
}

/** @param {string} query */
export async function open(query, screen = desktop) {
  if (page.viewport()?.width !== screen.width) await page.setViewport(screen);
  await page.goto(`${pathToFileURL(join(top, "build/web/index.html"))}?${query}`);
  await settled();
}

export async function reload() {
  await page.reload();
  await settled();
}

/** Goes back as the browser's button does. */
export async function back() {
  await page.evaluate(() => new Promise((resolve) => (addEventListener("popstate", () => resolve(0)), history.back())));
  await settled();
}

/** @param {string} selector */
export async function click(selector) {
  await page.$eval(selector, (element) => element.scrollIntoView({ block: "center" }));
  await page.click(selector);
  await settled();
}

/** @type {(group: string, value: string) => Promise<void>} */
export const choose = (group, value) => click(`[name=${group}][value="${value}"]`);

/** Puts the text in a box, a slider or a list. @type {(selector: string, text: string) => Promise<void>} */
export async function fill(selector, text) {
  await page.$eval(
    selector,
    (control, value) => {
      Object.assign(control, { value }).dispatchEvent(new Event("input"));
      control.dispatchEvent(new Event("change"));
    },
    text,
  );
  await settled();
}

/** @param {string[]} keys */
export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(/** @type {"a"} */ (key));
  await settled();
}

/** @type {(selector: string) => Promise<string[]>} */
export const textsOf = (selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent ?? ""));
/** @type {(selector: string) => Promise<string>} */
export const textOf = async (selector) => (await textsOf(selector)).join("");
/** @type {(selector: string) => Promise<number>} */
export const countOf = async (selector) => (await textsOf(selector)).length;
/** @type {(selector: string) => Promise<string>} */
export const valueOf = (selector) => page.$eval(selector, (control) => /** @type {HTMLInputElement} */ (control).value);
/** @type {(selector: string) => Promise<DOMRect>} */
export const boxOf = (selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

/** @type {(selector: string, pattern: RegExp) => Promise<unknown>} */
export const waitForText = (selector, { source }) =>
  page.waitForFunction(
    (found, wanted) => new RegExp(wanted).test(document.querySelector(found)?.textContent ?? ""),
    {},
    selector,
    source,
  );

/** Why there is no new map; empty if there is one. */
export const refusal = () => textOf("#notice:not([hidden]) #reason");

/** The lines under the map. @param {string} language */
export function snippet(language) {
  return page.$eval(`[name=language][value="${language}"]`, (tab) => {
    /** @type {HTMLElement} */ (tab).click();
    return document.getElementById("code")?.textContent ?? "";
  });
}

/** The files that a save button hands to the browser. @param {string} format */
export async function download(format) {
  const saving = page.$eval(`[data-format=${format}]`, async (button) => {
    /** @type {HTMLAnchorElement[]} */
    const links = [];
    HTMLAnchorElement.prototype.click = function () {
      links.push(this);
    };
    await /** @type {HTMLElement} */ (button).onclick?.(new PointerEvent("click"));
    const read = async (/** @type {string} */ href) =>
      [...new Uint8Array(await (await fetch(href)).arrayBuffer())].join();
    return Promise.all(links.map(async ({ download: name, href }) => ({ name, bytes: await read(href) })));
  });
  return (await saving).map(({ name, bytes }) => ({ name, bytes: Buffer.from(bytes.split(",").map(Number)) }));
}

/**
 * @param {string} selector
 * @param {Record<string, string | Buffer>} contents By the files' names.
 * @param {string} watched What changes once the page has taken them.
 */
export async function drop(selector, contents, watched = "#stage") {
  await page.$eval(
    selector,
    (target, given, changing) => {
      const files = given.map(({ name, bytes }) => new File([new Uint8Array(bytes)], name));
      target.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer: { files } }));
      const element = /** @type {Element} */ (document.querySelector(changing));
      return new Promise((resolve) =>
        new MutationObserver(() => resolve(0)).observe(element, { attributes: true, childList: true, subtree: true }),
      );
    },
    Object.entries(contents).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] })),
    watched,
  );
  await settled();
}

/** The SVG on show. */
export function picture() {
  return page.$eval("#picture img", async (image) => (await fetch(image.src)).text());
}
