// The side bar: the generator's options that apply, the steps, and how the map is saved and shown.
// Each error goes beside its cause.
import { byId, make, setChildren } from "./dom.js";
import { Rows } from "./rows.js";
import { StepList } from "./steps.js";

/** @import { Design } from "./design.js" */

/** @typedef {{element: HTMLElement, complain(message: string): void}} Target */

/** The start of a message that names a field of the recipe. */
const fieldPath = /^(options\.[\w-]+|steps\[\d+\](\.[\w-]+)?)/;

/** The end of a message about a file that the recipe names and does not hold. */
const namedFile = /the file (".*") (cannot be read|was not given).*$/;

/** The steps themselves have the next section. @type {Record<string, string>} */
const headings = { Steps: "Common steps" };

export class Form {
  #element = byId("options");
  #design;
  #generator;
  #style;
  #saving = byId("saving");
  #steps;
  /** @type {Map<string, HTMLElement>} */
  #sections = new Map();
  /** By their path in the recipe. @type {Map<string, Target>} */
  #targets = new Map();
  /** The path of the last error, for as long as there is one. */
  #blamed = "";

  /**
   * @param {Design} design
   * @param {(path: string, isTyped?: boolean) => void} onChange
   */
  constructor(design, onChange) {
    this.#design = design;
    this.#generator = new Rows("option", (field, value) => {
      design.set(field, value);
      onChange(`options.${field.name}`, !["flag", "choice"].includes(field.type));
    });
    this.#style = new Rows("option", ({ name, type }, value) => {
      design.style[name] = value;
      onChange(`options.${name}`, type !== "flag");
    });
    this.#steps = new StepList(design, onChange);
    this.#element.onsubmit = (event) => event.preventDefault();
  }

  show() {
    const before = this.#targets;
    this.#targets = new Map(this.#steps.show());
    const sections = [
      ...this.#sectionsOf(this.#generator.show(this.#design.generator)),
      this.#steps.element,
      this.#saving,
      ...this.#sectionsOf(this.#style.show(this.#design.overlays)),
    ];
    const saved = this.#style.show(this.#design.saving).map(({ row }) => row.element);
    setChildren(this.#saving, [this.#saving.children[0], ...saved, byId("tileset")]);
    for (const [path, target] of before) if (this.#targets.get(path) !== target) target.complain("");
    setChildren(this.#element, sections);
  }

  /**
   * Puts the message beside its cause and clears the others. Returns it in the page's words, with the cause's element.
   * @param {string} message An empty one clears them all.
   * @param {string} changed The path of the last change.
   */
  complain(message, changed) {
    this.#blamed = message && this.#causeOf(message, changed);
    const words = message
      .replace(namedFile, "this needs the file $1. Drop it on the page, or open it.")
      .replaceAll("options.", "")
      .replace(/steps\[(\d+)\]\.?/g, (mark, at) => `step ${Number(at) + 1}${mark.endsWith(".") ? "'s " : ""}`);
    const cause = this.#targets.get(this.#blamed);
    for (const target of this.#targets.values()) target.complain(target === cause ? words : "");
    const card = cause?.element.closest("details");
    if (card) card.open = true;
    return { words, element: cause?.element, lacksFile: namedFile.test(message) };
  }

  /**
   * The field that the message names, or the option that is its subject. Failing those, the change that first brought
   * an error, which a later change that does not mend it leaves to blame.
   * @param {string} message
   * @param {string} changed
   */
  #causeOf(message, changed) {
    const [named = ""] = fieldPath.exec(message) ?? [];
    const [subject] = message.replace(/^steps\[\d+\]: /, "").split(/[: ]/);
    const isWithin = named !== "" && changed.startsWith(`${named}.`);
    const isSet = named === "" && subject in this.#design.generator.values;
    const suspects = [
      isWithin ? changed : "",
      `${named}.${subject}`,
      named,
      isSet ? `options.${subject}` : "",
      this.#blamed,
      changed,
    ];
    return suspects.find((path) => this.#targets.has(path)) ?? "";
  }

  /** @param {ReturnType<Rows["show"]>} rows */
  #sectionsOf(rows) {
    for (const { field, row } of rows) this.#targets.set(`options.${field.name}`, row);
    return [...new Set(rows.map(({ field }) => field.group ?? ""))].map((group) => {
      const section =
        this.#sections.get(group) ?? make("section", { className: "fields" }, make("h2", {}, headings[group] ?? group));
      this.#sections.set(group, section);
      section.setAttribute("aria-label", group);
      const members = rows.filter(({ field }) => (field.group ?? "") === group);
      setChildren(section, [section.children[0], ...members.map(({ row }) => row.element)]);
      return section;
    });
  }
}
