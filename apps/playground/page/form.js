// The side bar: a row for each option that the library says applies.
import { builders } from "./controls.js";
import { make, setChildren, title } from "./dom.js";

/**
 * @typedef {import("./types").Field} Field
 * @typedef {{element: HTMLElement, error: HTMLElement, input: HTMLElement, show(value: string): void}} Row
 */

/**
 * @template T
 * @param {Map<string, T>} made
 * @param {string} key
 * @param {() => T} build
 */
function once(made, key, build) {
  const value = made.get(key) ?? build();
  made.set(key, value);
  return value;
}

export class OptionForm {
  #element;
  #onChange;
  /** Rows are kept, so that one which stays on the form keeps its focus. @type {Map<string, Row>} */
  #built = new Map();
  /** @type {Map<string, HTMLElement>} */
  #sections = new Map();
  /** By option name. @type {Map<string, Row>} */
  #shown = new Map();

  /**
   * @param {HTMLElement} element
   * @param {(name: string, value: string) => void} onChange An empty value stands for the default.
   */
  constructor(element, onChange) {
    this.#element = element;
    this.#onChange = onChange;
    element.onsubmit = (event) => event.preventDefault();
  }

  /**
   * @param {Field[]} fields
   * @param {import("./types").Query} query
   */
  show(fields, query) {
    /** @type {Map<string, Element[]>} */
    const groups = new Map();
    this.#shown.clear();
    for (const field of fields) {
      const row = once(this.#built, JSON.stringify(field), () => this.#build(field));
      row.show(query[field.name] ?? field.fallback);
      this.#shown.set(field.name, row);
      once(groups, field.group, () => []).push(row.element);
    }
    const sections = [...groups].map(([group, rows]) => {
      const section = once(this.#sections, group, () => make("section", { ariaLabel: group }, make("h2", {}, group)));
      setChildren(section, [section.children[0], ...rows]);
      return section;
    });
    setChildren(this.#element, sections);
  }

  /**
   * Puts the message beside that option's control, and clears the others. False if there is no such control.
   * @param {string} name
   * @param {string} message
   */
  complain(name, message) {
    const target = this.#shown.get(name);
    for (const row of this.#built.values()) {
      row.error.textContent = row === target ? message : "";
      row.input.ariaInvalid = String(row === target);
    }
    return target !== undefined;
  }

  /**
   * @param {Field} field
   * @returns {Row}
   */
  #build(field) {
    const control = builders[field.type](field, (value) =>
      this.#onChange(field.name, value === field.fallback ? "" : value),
    );
    const input = control.inputs.find(({ ariaHidden }) => !ariaHidden) ?? control.inputs[0];
    input.id = `option-${field.name}`;
    const error = make("p", { className: "error", id: `${input.id}-error`, role: "alert" });
    input.setAttribute("aria-describedby", error.id);
    const element = make(
      "div",
      { className: `field ${control.wide ? "wide" : field.type}`, title: field.help },
      control.wide ? "" : make("label", { htmlFor: input.id }, title(field.name)),
      make("div", { className: "inputs" }, ...control.inputs),
      control.help ?? "",
      error,
    );
    return { element, error, input, show: control.show };
  }
}
