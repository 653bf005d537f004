/** Making elements. Children are always added as text or as nodes, never as markup. */

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, any>} attributes A function is a listener; false and null are left out.
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

/**
 * If that removes the control that has the focus, the focus stays near where it was.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child !== false && child != null);
  const hadFocus = element.contains(document.activeElement);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
  if (hadFocus && document.activeElement === document.body)
    /** @type {HTMLElement | null} */ (element.closest("[tabindex]"))?.focus({ preventScroll: true });
}

/**
 * Make the box hold just these things. Those that stay keep their elements, and so the focus.
 * @param {HTMLElement} box
 * @param {[string, () => HTMLElement][]} wanted All that each one's look depends on, and how to draw it.
 */
export function reconcile(box, wanted) {
  const children = /** @type {HTMLElement[]} */ ([...box.children]);
  const present = new Map(children.map((child) => [child.dataset.look, child]));
  const kept = wanted.map(([look, draw]) => {
    if (present.has(look)) return /** @type {HTMLElement} */ (present.get(look));
    const child = draw();
    child.dataset.look = look;
    return child;
  });
  for (const child of children) if (!kept.includes(child)) child.remove();
  for (const [index, child] of kept.entries()) {
    if (box.children[index] !== child) box.insertBefore(child, box.children[index] ?? null);
  }
  return kept;
}

/**
 * Draw now, and again at each event of this type, for as long as the element is on the page.
 * @template {HTMLElement} E
 * @param {string} type
 * @param {E} element
 * @param {() => void} draw
 */
export function following(type, element, draw) {
  const again = () => (element.isConnected ? draw() : removeEventListener(type, again));
  addEventListener(type, again);
  draw();
  return element;
}

/**
 * Setting one, even to what it was, can cost a new style or layout.
 * @param {Element} element
 * @param {Record<string, string | null>} attributes Null takes one away.
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/**
 * A picture from the page's own markup, which must hold nobody's text.
 * @param {string} box
 * @param {string} markup
 * @param {string} kind
 */
export function picture(box, markup, kind) {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", box);
  svg.setAttribute("class", kind);
  svg.setAttribute("aria-hidden", "true");
  svg.innerHTML = markup;
  return svg;
}

/**
 * The same, as one element. The browser draws each image once, however often it is shown, so a card
 * that comes or goes costs a frame little. No style sheet reaches into it.
 * @param {string} box
 * @param {string} markup
 * @param {string} kind
 */
export function image(box, markup, kind) {
  const [, , width, height] = box.split(" ");
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${markup}</svg>`;
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return h("img", { class: kind, src, alt: "", width, height, draggable: "false", decoding: "sync" });
}

/**
 * @param {string} path
 * @param {boolean} replacing Whether Back should pass over the present screen.
 */
export function go(path, replacing = false) {
  if (replacing) location.replace(`#/${path}`);
  else location.hash = `#/${path}`;
}

/**
 * Tell a screen reader.
 * @param {string} text
 */
export function announce(text) {
  const region = /** @type {HTMLElement} */ (document.getElementById("spoken"));
  region.append(h("p", {}, text));
  if (region.children.length > 12) region.children[0].remove();
}

/** What a screen reader was told can be read again, so it goes when the hand that it named does. */
export const hush = () => document.getElementById("spoken")?.replaceChildren();

/** @param {number} count */
export const upTo = (count) => [...Array(count).keys()];

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/**
 * Offer text as a file.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * Load a style sheet that the first screen does not need.
 * @param {string} name
 */
export function useStyle(name) {
  const href = new URL(`../css/${name}.css`, import.meta.url);
  const load = () =>
    new Promise((onload, fail) => {
      const onerror = () => {
        styles.delete(name);
        fail(new TypeError(`Failed to fetch ${href}`));
      };
      document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
    });
  if (!styles.has(name)) styles.set(name, load());
  return styles.get(name);
}

export function setTitle(screen = "") {
  document.title = screen && screen !== "Cassino" ? `${screen} · Cassino` : "Cassino";
}

/** @param {string} text To go in a picture's markup. */
export const asMarkup = (text) => h("span", {}, text).innerHTML;
