// The controls for plain values.
import { isPlain, named, textOf } from "./catalog.js";
import { make, segments, title } from "./dom.js";
import { parsed, pretty } from "./json.js";

/** @import { Option } from "warren/tools" */

/**
 * @typedef {object} Control
 * @property {HTMLElement} input What the label is for.
 * @property {HTMLElement[]} [parts] What stands beside the label, if that is more than the input.
 * @property {HTMLElement[]} [below]
 * @property {(value: unknown) => void} show
 * @property {(message: string) => string} [explain] Marks the cause of an error, and says more if it can.
 */

/**
 * @callback Builder
 * @param {Option} field
 * @param {(value: unknown) => void} change
 * @param {(message: string) => void} complain
 * @param {string} id What the ids of its parts start with.
 * @returns {Control}
 */

/** A default this large stands for "no limit". */
const boundless = 1 << 28;

/** @type {Builder} */
function flag(_field, change) {
  const box = make("input", { type: "checkbox", onchange: () => change(box.checked) });
  return { input: box, show: (value) => (box.checked = value === true) };
}

/** @type {Builder} */
function number({ least = 0, most = least, default: fallback }, change) {
  const [min, max] = [String(least), String(most)];
  const isBoundless = Number(fallback) >= boundless;
  const box = make("input", { type: "number", placeholder: isBoundless ? "any" : textOf(fallback) || "auto" });
  box.oninput = () => {
    slider.value = box.value || min;
    change(box.value);
  };
  const slider = make("input", {
    type: "range",
    min,
    max,
    tabIndex: -1,
    oninput: () => change((box.value = slider.value)),
  });
  slider.setAttribute("aria-hidden", "true");
  if (least < most) box.min = min;
  return {
    input: box,
    parts: least < most ? [slider, box] : [box],
    show(value) {
      box.value = isBoundless && value === fallback ? "" : textOf(value);
      slider.value = textOf(value) || min;
    },
  };
}

/** @type {Builder} */
function size(field, change) {
  const fallbacks = textOf(field.default).split("x");
  const boxes = ["width", "height"].map((side, at) => {
    const box = make("input", { type: "number", min: "1", placeholder: fallbacks[at] || side });
    box.setAttribute("aria-label", `${field.name} ${side}`);
    box.oninput = () =>
      change(
        boxes
          .map(({ value }, each) => value || fallbacks[each])
          .filter(Boolean)
          .join("x"),
      );
    return box;
  });
  return {
    input: boxes[0],
    parts: [boxes[0], make("span", {}, "×"), boxes[1]],
    show(value) {
      const [width, height = width] = textOf(value).split("x");
      [boxes[0].value, boxes[1].value] = [width, height];
    },
  };
}

/** @type {Builder} */
function choice({ name, choices = [], default: fallback, required }, change) {
  if (name === "cells") {
    const group = make("div", { className: "segments" });
    group.setAttribute("role", "radiogroup");
    group.setAttribute("aria-label", title(name));
    const select = segments(group, name, choices, change);
    return { input: group, parts: [], below: [group], show: (value) => select(textOf(value)) };
  }
  const list = make("select");
  const help = make("p", { className: "help" });
  const describe = () => (help.textContent = list.title = named(choices, list.value)?.help ?? "");
  if (fallback === undefined && name !== "algorithm")
    list.append(make("option", { value: "" }, required ? "choose" : "any"));
  list.append(...choices.map((each) => make("option", { value: each.name }, each.name)));
  list.onchange = () => {
    describe();
    change(list.value);
  };
  return {
    input: list,
    below: name === "algorithm" ? [help] : [],
    show(value) {
      list.value = textOf(value);
      describe();
    },
  };
}

/** @type {Builder} */
function text(field, change) {
  const box = make("input", { placeholder: field.placeholder, spellcheck: false, autocomplete: "off" });
  box.oninput = () => change(box.value.trim());
  return { input: box, show: (value) => (box.value = textOf(value)) };
}

/** @type {Builder} */
function rows(_field, change) {
  const box = make("textarea", { rows: 3, placeholder: "..##..\n......\n#....#", spellcheck: false });
  box.oninput = () => change(box.value.trim().replaceAll("\n", "/"));
  return { input: box, show: (value) => (box.value = textOf(value).replaceAll("/", "\n")) };
}

/** Any value: as the command takes it, or as JSON. @type {Builder} */
export function data(field, change) {
  const box = make("textarea", { className: "data", placeholder: field.placeholder, spellcheck: false });
  const isJson = () => /^\s*[[{]/.test(box.value);
  const fit = () =>
    (box.rows = Math.min(
      10,
      box.value.split("\n").reduce((sum, line) => sum + 1 + (line.length >> 5), 0),
    ));
  box.oninput = () => {
    fit();
    change((isJson() ? parsed(box.value) : undefined) ?? box.value.trim());
  };
  return {
    input: box,
    show(value) {
      const isList = Array.isArray(value) && value.every((item) => isPlain(item) && !textOf(item).includes(","));
      box.value = isList ? value.join(", ") : isPlain(value) ? textOf(value) : pretty(value);
      box.classList.toggle("long", box.value.includes("\n"));
      fit();
    },
    explain: (message) => (message && isJson() && !parsed(box.value) ? "this is not complete JSON" : message),
  };
}

/** @type {Record<string, Builder>} */
export const plainBuilders = {
  flag,
  number,
  side: number,
  size,
  choice,
  rows,
  text,
  range: text,
  point: text,
  rect: text,
};
