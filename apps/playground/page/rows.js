// A row for each of some options: its label, its control and its error.
import { isPlain, textOf, tidied } from "./catalog.js";
import { data, plainBuilders } from "./controls.js";
import { make, title } from "./dom.js";
import { editor } from "./editor.js";
import { list, record, table } from "./parts.js";

/** @import { Option } from "warren/tools" */
/** @import { Builder } from "./controls.js" */
/** @import { Values } from "./types.js" */

/**
 * The control that can show the value. One that changes from floor to floor is JSON, whatever its type.
 * @param {Option} field
 * @param {any} value
 * @returns {Builder}
 */
export function builderFor({ type, item }, value) {
  const isRecord = !isPlain(value) && !Array.isArray(value);
  if (type === "file") return value?.["by-floor"] ? data : editor;
  if (type === "list") return isRecord || item?.type === "text" ? data : list;
  if (type === "table") return value === undefined || (isRecord && !value["by-floor"]) ? table : data;
  if (type === "record") return Array.isArray(value) || value?.["by-floor"] ? data : record;
  return (isPlain(value) && plainBuilders[type]) || data;
}

export class Row {
  #field;
  #control;
  #error = make("p", { className: "error" });
  /**
   * The value that the control has, which must not be written over while somebody types it.
   * @type {string | undefined}
   */
  #shown;

  /**
   * @param {string} id
   * @param {Option} field
   * @param {Builder} build
   * @param {(value: unknown) => void} onChange
   */
  constructor(id, field, build, onChange) {
    const change = (/** @type {unknown} */ given) => {
      const value = tidied(field, given);
      this.#shown = textOf(value);
      onChange(value);
    };
    this.build = build;
    this.#field = field;
    this.#control = build(field, change, (message) => (this.#error.textContent = message), id);
    const { input, parts = [input], below = [] } = this.#control;
    input.id = id;
    this.#error.id = `${id}-error`;
    input.setAttribute("aria-describedby", this.#error.id);
    const label = make("label", { htmlFor: id, title: field.help }, title(field.name));
    this.element = make("div", { className: `field ${build === data ? "data" : field.type}` }, ...below);
    if (parts.length > 0)
      this.element.prepend(label, make("div", { className: "inputs", title: label.title }, ...parts));
    // An editor's error comes before the picture under it.
    (below[0] ?? this.element.lastElementChild)?.after(this.#error);
  }

  /** @param {unknown} value Undefined for the default. */
  show(value) {
    if (this.#shown === textOf(value)) return;
    this.#shown = textOf(value);
    this.#control.show(value ?? this.#field.default);
  }

  /** @param {string} message An empty one clears it. */
  complain(message) {
    this.#error.textContent = this.#control.explain?.(message) ?? message;
    this.#control.input.setAttribute("aria-invalid", String(message !== ""));
  }
}

export class Rows {
  #prefix;
  #onChange;
  /** They are kept, so that one which stays on the form keeps its focus. @type {Map<string, Row>} */
  #built = new Map();

  /**
   * @param {string} prefix Of the controls' ids.
   * @param {(field: Option, value: unknown) => void} onChange
   */
  constructor(prefix, onChange) {
    this.#prefix = prefix;
    this.#onChange = onChange;
  }

  /** @param {{fields: Option[], values: Values}} options */
  show({ fields, values }) {
    return fields.map((field) => {
      const [key, value] = [JSON.stringify(field), values[field.name]];
      const build = builderFor(field, value);
      let row = this.#built.get(key);
      if (!row || (row.build !== build && !row.element.contains(document.activeElement))) {
        row = new Row(`${this.#prefix}-${field.name}`, field, build, (given) => this.#onChange(field, given));
        this.#built.set(key, row);
      }
      row.show(value);
      return { field, row };
    });
  }
}
