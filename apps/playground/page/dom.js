// Finding and making elements. Text always goes in as text, never as markup.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  /** @type {Element | null} */
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new TypeError(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties).append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function makeSvg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} icon One of index.html's symbols.
 * @param {string} label
 * @param {() => void} onclick
 */
export function iconButton(icon, label, onclick) {
  const picture = makeSvg("svg", { "aria-hidden": "true" }, makeSvg("use", { href: `#icon-${icon}` }));
  const button = make("button", { type: "button", className: "icon", title: label, onclick }, picture);
  button.setAttribute("aria-label", label);
  return button;
}

/**
 * Like replaceChildren, but leaves alone those that stay, so they keep the focus and a slider keeps its drag.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function setChildren(parent, children) {
  for (const old of [...parent.children]) if (!children.includes(old)) old.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

/**
 * "dead-ends" as "Dead ends".
 * @param {string} name
 */
export function title(name) {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/**
 * Fills a group with a radio button for each choice, and returns the function that selects one.
 * @param {HTMLElement} group
 * @param {string} name
 * @param {import("warren/tools").Choice[]} choices
 * @param {(choice: string) => void} onChoose
 */
export function segments(group, name, choices, onChoose) {
  const radios = choices.map((choice) => {
    const radio = make("input", { type: "radio", name, value: choice.name, onchange: () => onChoose(choice.name) });
    group.append(make("label", { title: choice.help }, radio, title(choice.name)));
    return radio;
  });
  return (/** @type {string} */ chosen) => {
    for (const radio of radios) radio.checked = radio.value === chosen;
  };
}

/**
 * A picture as an element that is ready to paint, so that an old one can stay until then.
 * @param {import("./types.js").Picture} picture
 */
export async function elementFor({ content }) {
  if (content instanceof Blob) {
    const image = make("img", { src: URL.createObjectURL(content), alt: "", draggable: false });
    await image.decode();
    return image;
  }
  const canvas = make("canvas", { width: content.width, height: content.height });
  canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(content);
  return canvas;
}

/** @param {Node | null | undefined} element One from `elementFor`. */
export function release(element) {
  if (element instanceof HTMLImageElement) URL.revokeObjectURL(element.src);
}

/**
 * @param {HTMLElement} holder
 * @param {HTMLElement} [element] One from `elementFor`, in place of the holder's last.
 */
export function putPicture(holder, element) {
  release(holder.firstChild);
  holder.replaceChildren(...(element ? [element] : []));
}
