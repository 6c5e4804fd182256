// The controls for values that have parts: a record, a list and a table of names and values.
import { gistOf, isPlain, resolve, starterFor, textOf } from "./catalog.js";
import { data } from "./controls.js";
import { iconButton, make, setChildren } from "./dom.js";
import { helper } from "./engine.js";
import { parsed } from "./json.js";
import { builderFor, Rows } from "./rows.js";

/** @import { Builder, Control } from "./controls.js" */
/** @import { Values } from "./types.js" */

/** A row for each member. A short text such as "lava:blocks" stays one until it is edited. @type {Builder} */
export function record({ members = [], required }, change, complain, id) {
  const body = make("div", { className: "fields members" });
  /** @type {unknown} */
  let shown;
  /** @type {Values} */
  let values = {};
  const rows = new Rows(id, ({ name }, value) => {
    draw({ ...values, [name]: value });
    change((shown = required || Object.keys(values).length > 0 ? values : undefined));
  });

  /** @param {Values} given */
  function draw(given) {
    const resolved = resolve(members, ({ name }) => given[name] ?? given[name.replaceAll("-", "_")]);
    values = resolved.values;
    setChildren(
      body,
      rows.show(resolved).map(({ row }) => row.element),
    );
  }

  return {
    input: body,
    parts: [make("span")],
    below: [body],
    show(value) {
      shown = value;
      if (typeof value !== "string") return draw(/** @type {Values} */ (value ?? {}));
      helper.ask("spellOut", { members: members.map(({ name }) => name), text: value }).then(
        (spelled) => shown === value && draw(spelled),
        // The map's own refusal says what is wrong with it.
        () => shown === value && draw({}),
      );
    },
  };
}

/**
 * Items that can be added and removed.
 * @param {string} name
 * @param {(change: (value: unknown) => void, value: unknown) => Control} build An item's control.
 * @param {unknown} starter
 * @param {(values: unknown[]) => void} change
 * @param {boolean} [isFolded] Whether each is a card to open.
 */
function itemList(name, build, starter, change, isFolded) {
  const element = make("ol", { className: "items" });
  /** @type {{value: unknown}[]} */
  let items = [];
  const changed = () => change(items.map(({ value }) => value));

  /** @param {unknown} value */
  function append(value, open = false) {
    const item = { value };
    const gist = make("summary", {}, gistOf(value));
    const control = build((next) => {
      gist.textContent = gistOf((item.value = next ?? ""));
      changed();
    }, value);
    const parts = control.below?.length ? control.below : (control.parts ?? [control.input]);
    const remove = iconButton("cross", `Remove from ${name}`, () => {
      items = items.filter((each) => each !== item);
      line.remove();
      changed();
    });
    const line = isFolded
      ? make(
          "li",
          { className: "step" },
          make("details", { open }, gist, ...parts),
          make("div", { className: "tools" }, remove),
        )
      : make("li", { className: "line" }, ...parts, remove);
    control.show(value);
    items.push(item);
    element.append(line);
  }

  const add = iconButton("plus", `Add to ${name}`, () => {
    append(starter, true);
    changed();
  });
  /** @param {unknown[]} values */
  function show(values) {
    items = [];
    element.replaceChildren();
    for (const value of values) append(value);
  }
  return { element, add, show };
}

/** A control for each item, or the whole as text. @type {Builder} */
export function list(field, change, complain, id) {
  const item = { ...(field.item ?? field), required: true };
  const { members, choices } = item;
  const starter = members
    ? Object.fromEntries(members.filter(starterFor).map((member) => [member.name, starterFor(member)]))
    : choices?.[0].name;
  let built = 0;
  const items = itemList(
    field.name,
    (changeItem, value) => builderFor(item, value)(item, changeItem, complain, `${id}-${++built}`),
    starter,
    (values) => {
      text.show(values);
      change(values.length > 0 || field.default ? values : undefined);
    },
    members && (members.length > 2 || members.some(({ type }) => type === "record")),
  );
  /** @param {unknown} value */
  const showItems = (value) =>
    items.show(
      Array.isArray(value)
        ? value
        : textOf(value)
            .split(",")
            .map((each) => each.trim())
            .filter(Boolean),
    );
  const text = data(field, change, complain, id);
  const toggle = make("button", { type: "button", onclick: () => setTyping(text.input.hidden === true) });
  /** @param {boolean} isTyping */
  function setTyping(isTyping) {
    [text.input.hidden, items.element.hidden, items.add.hidden] = [!isTyping, isTyping, isTyping];
    toggle.textContent = isTyping ? "As a list" : "As text";
  }

  setTyping(false);
  text.input.addEventListener("input", () => {
    const typed = /** @type {HTMLTextAreaElement} */ (text.input).value;
    showItems(/^\s*[[{]/.test(typed) ? [parsed(typed) ?? []].flat() : typed || field.default);
  });
  return {
    ...text,
    parts: [toggle, items.add],
    below: [make("div", {}, text.input, items.element)],
    show(value) {
      text.show(value);
      showItems(value);
    },
  };
}

/** A name and its value, which is a text unless it reads as a number, true or false. @param {(pair: unknown) => void} change */
function pair(change) {
  const [name, value] = ["name", "value"].map((placeholder) =>
    make("input", { placeholder, title: placeholder, spellcheck: false, autocomplete: "off" }),
  );
  const read = (/** @type {string} */ typed) => (isPlain(parsed(typed)) ? (parsed(typed) ?? typed) : typed);
  name.oninput = value.oninput = () => change([name.value.trim(), read(value.value)]);
  /** @param {any} given */
  function show([key, held]) {
    [name.value, value.value] = [key, read(textOf(held)) === held ? textOf(held) : JSON.stringify(held)];
  }
  return { input: name, parts: [name, value], show };
}

/** @type {Builder} */
export function table(field, change) {
  const items = itemList(field.name, pair, ["", ""], (pairs) => {
    const filled = /** @type {[string, unknown][]} */ (pairs).filter(([name]) => name !== "");
    change(filled.length > 0 ? Object.fromEntries(filled) : undefined);
  });
  return { input: items.add, below: [items.element], show: (value) => items.show(Object.entries(value ?? {})) };
}
