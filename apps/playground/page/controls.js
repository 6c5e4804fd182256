// One control for each type of option.
import { make, segments, title } from "./dom.js";

/**
 * @typedef {import("./types").Field} Field
 * @typedef {{inputs: HTMLElement[], show(value: string): void, wide?: boolean, help?: HTMLElement}} Control
 * @typedef {(field: Field, change: (value: string) => void) => Control} Builder
 */

/**
 * Sets an input's text, unless somebody is typing there.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} value
 */
function fill(input, value) {
  if (document.activeElement !== input) input.value = value;
}

/** @type {Builder} */
function flag(_field, change) {
  const box = make("input", { type: "checkbox", onchange: () => change(String(box.checked)) });
  return { inputs: [box], show: (value) => (box.checked = value !== "false") };
}

/** @type {Builder} */
function number(field, change) {
  const [min, max] = [String(field.least), String(field.most)];
  const slider = make("input", { type: "range", min, max, tabIndex: -1, ariaHidden: "true" });
  const box = make("input", { type: "number", min, placeholder: field.fallback || "auto" });
  slider.oninput = () => change((box.value = slider.value));
  box.oninput = () => change(box.value);
  return {
    inputs: [slider, box],
    show(value) {
      fill(box, value);
      slider.value = value || min;
    },
  };
}

/** @type {Builder} */
function size(field, change) {
  const fallbacks = field.fallback.split("x");
  const boxes = ["width", "height"].map((side, at) =>
    make("input", { type: "number", min: "1", placeholder: fallbacks[at] || side, ariaLabel: `${field.name} ${side}` }),
  );
  for (const box of boxes) {
    box.oninput = () => {
      const sides = boxes.map(({ value }, at) => value || fallbacks[at]).filter(Boolean);
      change(sides.join("x"));
    };
  }
  return {
    inputs: [boxes[0], make("span", { ariaHidden: "true" }, "×"), boxes[1]],
    show(value) {
      const [width, height = width] = value.split("x");
      fill(boxes[0], width);
      fill(boxes[1], height);
    },
  };
}

/** @type {Builder} */
function choice(field, change) {
  if (field.name === "cells") {
    const group = make("div", { className: "segments", role: "radiogroup", ariaLabel: title(field.name) });
    return { inputs: [group], show: segments(group, field.name, field.choices, change), wide: true };
  }
  const list = make("select", { onchange: () => change(list.value) });
  list.append(...field.choices.map(({ name }) => make("option", { value: name }, name)));
  const help = field.name === "algorithm" ? make("p", { className: "help" }) : undefined;
  return {
    inputs: [list],
    help,
    show(value) {
      list.value = value;
      list.title = field.choices.find(({ name }) => name === value)?.help ?? "";
      help?.replaceChildren(list.title);
    },
  };
}

/** @type {Builder} */
function text(field, change) {
  const box = make("input", { placeholder: field.placeholder, spellcheck: false, autocomplete: "off" });
  box.oninput = () => change(box.value.trim());
  return { inputs: [box], show: (value) => fill(box, value) };
}

/** @type {Builder} */
function rows(_field, change) {
  const box = make("textarea", { rows: 3, placeholder: "..##..\n......\n#....#", spellcheck: false });
  box.oninput = () => change(box.value.trim().replaceAll("\n", "/"));
  return { inputs: [box], show: (value) => fill(box, value.replaceAll("/", "\n")) };
}

/** @type {Record<Field["type"], Builder>} */
export const builders = { flag, number, size, choice, text, rows };
