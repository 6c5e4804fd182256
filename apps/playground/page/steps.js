// The recipe's steps, as cards that can be added, opened, moved and removed.
import { gistOf, named } from "./catalog.js";
import { iconButton, make, setChildren, title } from "./dom.js";
import { Rows } from "./rows.js";

/** @import { Design } from "./design.js" */
/** @import { Target } from "./form.js" */
/** @import { Step } from "./types.js" */

let cardsMade = 0;

class Card {
  gist = make("span", { className: "gist" });
  body = make("div", { className: "fields" });
  #error = make("p", { className: "error" });

  /**
   * @param {Step} step
   * @param {() => Step[]} steps
   * @param {(path: string, isTyped?: boolean) => void} onChange
   */
  constructor(step, steps, onChange) {
    const path = () => `steps[${steps().indexOf(step)}]`;
    /** @param {number} by Nothing removes it. */
    const move = (by) => {
      const [at, focused] = [steps().indexOf(step), document.activeElement];
      steps().splice(at, 1);
      if (by !== 0) steps().splice(at + by, 0, step);
      onChange(path());
      if (focused instanceof HTMLElement) focused.focus();
    };
    this.rows = new Rows(`step${++cardsMade}`, ({ name }, value) => {
      step[name] = value;
      onChange(`${path()}.${name}`, true);
    });
    this.up = iconButton("up", `Move ${step.step} up`, () => move(-1));
    this.down = iconButton("down", `Move ${step.step} down`, () => move(1));
    const remove = iconButton("cross", `Remove ${step.step}`, () => move(0));
    this.details = make("details", {}, make("summary", {}, make("b", {}, title(step.step)), this.gist), this.body);
    const tools = make("div", { className: "tools" }, this.up, this.down, remove);
    this.element = make("li", { className: "step" }, this.details, tools, this.#error);
  }

  /** @param {string} message */
  complain(message) {
    this.#error.textContent = message;
  }
}

export class StepList {
  #list = make("ol", { id: "steps" });
  #adder = make("select", { id: "add-step" });
  element = make("section", { className: "steps" }, make("h2", {}, "Steps"), this.#list, this.#adder);
  #design;
  #onChange;
  /** @type {WeakMap<Step, Card>} */
  #cards = new WeakMap();

  /**
   * @param {Design} design
   * @param {(path: string, isTyped?: boolean) => void} onChange
   */
  constructor(design, onChange) {
    this.#design = design;
    this.#onChange = onChange;
    this.#adder.setAttribute("aria-label", "Add a step");
    this.#adder.onchange = () => {
      const entry = named(design.pipeline.kind.steps, this.#adder.value);
      if (!entry) return;
      design.addStep(entry);
      const last = design.steps.length - 1;
      const { details } = this.#cardOf(design.steps[last]);
      details.open = true;
      onChange(`steps[${last}]`);
      details.scrollIntoView({ block: "nearest" });
    };
  }

  /** Returns what can be complained of, by its path in the recipe. */
  show() {
    const { stages, kind } = this.#design.pipeline;
    /** @type {[string, Target][]} */
    const targets = [];
    const cards = stages.map((stage, at) => {
      const card = this.#cardOf(stage.step);
      const rows = card.rows.show(stage);
      card.details.title = stage.help;
      card.gist.textContent = gistOf(stage.values) || stage.help;
      card.up.disabled = at === 0;
      card.down.disabled = at === stages.length - 1;
      setChildren(
        card.body,
        rows.map(({ row }) => row.element),
      );
      targets.push([`steps[${at}]`, card]);
      for (const { field, row } of rows) targets.push([`steps[${at}].${field.name}`, row]);
      return card.element;
    });
    setChildren(this.#list, cards);
    const choices = kind.steps.map(({ name, help }) => make("option", { value: name, title: help }, title(name)));
    this.#adder.replaceChildren(make("option", { value: "" }, "Add a step…"), ...choices);
    return targets;
  }

  /** @param {Step} step */
  #cardOf(step) {
    const card = this.#cards.get(step) ?? new Card(step, () => this.#design.steps, this.#onChange);
    this.#cards.set(step, card);
    return card;
  }
}
