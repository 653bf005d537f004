/** Buttons, fields, dialogs and the frame of an ordinary page. */

import { fan } from "../art/company.js";
import { icon } from "../art/icons.js";
import { h, setTitle, sleep } from "../base/dom.js";
import { isRefusal } from "../base/refusal.js";
import { say } from "../words/say.js";

/** @import { Child } from "../base/dom.js" */

export const DOUBLE_TAP = 400; // milliseconds

let lastId = 0;
let lastTap = new PointerEvent("pointerdown");
addEventListener("pointerdown", (event) => (lastTap = event), { capture: true });

/**
 * Hold new buttons off for as long as a tap may have been meant for what was there before: that is,
 * until the tapping has stopped.
 * @param {HTMLButtonElement[]} buttons
 */
export async function pastDoubleTap(buttons) {
  for (const each of buttons) each.disabled = true;
  for (let wait = 600; wait > 0; wait = lastTap.timeStamp + 600 - performance.now()) await sleep(wait);
  for (const each of buttons) each.disabled = false;
}

/** Something new is under the finger, so the second half of a double tap is not meant for it. */
export function ignoreSecondTap() {
  const first = lastTap;
  /** @param {MouseEvent} event */
  function ignore(event) {
    if (event.detail < 2 || Math.hypot(event.x - first.x, event.y - first.y) > 20) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", ignore, { capture: true, signal: AbortSignal.timeout(DOUBLE_TAP) });
}

/**
 * A button that ignores presses while its work is under way, and shows any failure.
 * @param {Child | Child[]} label
 * @param {(event: MouseEvent) => unknown} work
 * @param {string} kind
 */
export function button(label, work, kind = "") {
  return h("button", { type: "button", class: `button ${kind}`, onclick: guarded(work) }, label);
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {string} name Of the field, for a screen reader.
 * @param {(file: File) => Promise<unknown>} chosen
 */
export function filePicker(label, name, chosen) {
  const input = h("input", { type: "file", class: "unseen", tabindex: -1, "aria-label": name });
  async function take() {
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (file) await chosen(file);
  }
  input.addEventListener("change", guarded(take));
  return [button(label, () => input.click()), input];
}

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => unknown} work
 */
export function iconButton(name, label, work) {
  const attributes = { type: "button", class: "tool", "aria-label": label, title: label };
  return h("button", { ...attributes, onclick: guarded(work) }, icon(name));
}

/**
 * @param {Child | Child[]} label
 * @param {string} path
 * @param {string} kind
 */
export const link = (label, path, kind = "") => h("a", { class: `button ${kind}`, href: `#/${path}` }, label);

/**
 * @template {Event} E
 * @param {(event: E) => unknown} work
 */
export function guarded(work) {
  let busy = false;
  return async (/** @type {E} */ event) => {
    if (event.type === "submit") event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await work(event);
    } catch (error) {
      complain(error);
    } finally {
      busy = false;
    }
  };
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export function complain(error) {
  dialog(isRefusal(error, "too_many") ? say("One moment") : say("That did not work"), [
    h("p", { role: "alert" }, messageOf(error)),
  ]);
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} body
 * @param {{buttons?: Child[], kind?: string, stays?: boolean}} options The first button has the focus.
 * One that `stays` is not closed by Escape.
 */
export function dialog(title, body, { buttons = [], kind = "", stays = false } = {}) {
  const id = `title-${++lastId}`;
  /** @type {HTMLDialogElement} */
  const box = h(
    "dialog",
    { class: kind, "aria-labelledby": id, closedby: stays && "none" },
    h(
      "header",
      {},
      h("h2", { id }, title),
      iconButton("close", say("Close"), () => box.close()),
    ),
    h("div", { class: "body", tabindex: 0 }, ...body),
    buttons.some(Boolean) && h("footer", {}, buttons),
  );
  box.querySelector("footer > *")?.setAttribute("autofocus", "");
  box.addEventListener(
    "click",
    (event) => event.target === box && lastTap.target === box && !kind && box.close(),
  );
  box.addEventListener("cancel", (event) => stays && event.preventDefault());
  /** @type {Promise<void>} */
  const closed = new Promise((done) => box.addEventListener("close", () => done(box.remove())));
  document.body.append(box);
  box.showModal();
  ignoreSecondTap();
  return { element: box, close: () => box.close(), closed };
}

/**
 * A row of a list: a picture, some words, and an address to go to or something to do.
 * @typedef {object} Thing
 * @property {Parameters<typeof icon>[0] | Element} sign
 * @property {string} title
 * @property {Child | Child[]} [note]
 * @property {string | (() => unknown)} to
 * @property {Child} [beside]
 */

/** @param {(Thing | false | null)[]} all */
export function things(all) {
  const row = (/** @type {Thing} */ { sign, title, note, to, beside }) => {
    const shown = [
      typeof sign === "string" ? icon(sign) : sign,
      h("span", {}, h("b", {}, title), note ? h("small", {}, note) : null),
    ];
    const way =
      typeof to === "string"
        ? h("a", { href: `#/${to}` }, shown)
        : h("button", { type: "button", onclick: guarded(to) }, shown);
    return h("li", {}, way, beside);
  };
  return h(
    "ul",
    { class: "things" },
    all.map((thing) => thing && row(thing)),
  );
}

/**
 * A menu, which closes when something is picked.
 * @param {string} title
 * @param {(Thing | false)[]} all
 */
export function listDialog(title, all) {
  const list = things(all);
  const box = dialog(title, [list]);
  list.addEventListener("click", box.close, { capture: true });
}

/**
 * Ask before something is lost. Cancel has the focus, so that a double press changes nothing.
 * @param {string} question
 * @param {string} detail
 * @param {string} yes
 */
export async function agreed(question, detail, yes) {
  let isAgreed = false;
  const agree = () => {
    isAgreed = true;
    box.close();
  };
  const buttons = [button(say("Cancel"), () => box.close()), button(yes, agree, "primary")];
  pastDoubleTap([buttons[1]]);
  const box = dialog(question, [h("p", {}, detail)], { buttons });
  await box.closed;
  return isAgreed;
}

/**
 * Long work, with a bar. Closing the dialog stops it.
 * @param {string} title
 * @param {(show: (share: number) => void, stopped: AbortSignal) => Promise<void>} work
 */
export async function withProgress(title, work) {
  const [bar, stop] = [h("progress", { "aria-label": title }), new AbortController()];
  const box = dialog(title, [bar], { kind: "working" });
  box.closed.then(() => stop.abort());
  try {
    await work((share) => Number.isFinite(share) && bar.setAttribute("value", String(share)), stop.signal);
  } catch (error) {
    if (!stop.signal.aborted) throw error;
  } finally {
    box.close();
  }
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [note]
 */
export function field(label, control, note) {
  control.id = `field-${++lastId}`;
  if (note) control.setAttribute("aria-describedby", `${control.id}-note`);
  const words = [
    h("label", { for: control.id }, label),
    note && h("small", { id: `${control.id}-note` }, note),
  ];
  return h("div", { class: "field" }, h("div", {}, words), control);
}

/**
 * @param {string} value
 * @param {(value: string) => void} changed
 */
export function nameInput(value, changed = () => {}) {
  const input = h("input", { value, maxlength: 40, autocomplete: "off" });
  input.addEventListener("input", () => changed(input.value.trim()));
  return input;
}

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => void} changed
 */
export function toggle(checked, changed) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => changed(input.checked));
  return input;
}

/**
 * @template T
 * @param {[T, string][]} options
 * @param {T} value
 * @param {(value: T) => void} changed
 */
export function menu(options, value, changed) {
  const select = h(
    "select",
    {},
    options.map(([each, label]) => h("option", { selected: each === value }, label)),
  );
  select.addEventListener("change", () => changed(options[select.selectedIndex][0]));
  return select;
}

/**
 * Radio buttons that look like a row of buttons, or with the kind "tiles", like cards.
 * Groups with one `name` make one choice between them.
 * @template T
 * @param {string} legend
 * @param {[T, Child | Child[]][]} options
 * @param {T | undefined} value
 * @param {(value: T) => void} changed
 */
export function choice(legend, options, value, changed, kind = "segments", name = `choice-${++lastId}`) {
  const labels = options.map(([each, label]) => {
    const input = h("input", { type: "radio", name, checked: each === value, onchange: () => changed(each) });
    return h("label", {}, input, h("span", {}, label));
  });
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: kind }, labels));
}

/**
 * @param {string} title
 * @param {(Child | Child[])[]} body
 */
export function page(title, ...body) {
  setTitle(title);
  return h("div", { class: "page" }, h("header", {}, homeLink(), h("h1", {}, title), fan()), ...body);
}

export const homeLink = () =>
  h("a", { class: "tool", href: "#/", "aria-label": say("Home"), title: say("Home") }, icon("home"));

/**
 * @param {string} heading
 * @param {(Child | Child[])[]} body
 */
export const panel = (heading, ...body) =>
  h("section", { class: "panel" }, heading && h("h2", {}, heading), ...body);

/**
 * A table of figures. The first cell of each row is its heading.
 * @param {Child[]} headings
 * @param {(Child | Child[])[][]} rows
 * @param {string} kind
 */
export function figures(headings, rows, kind = "") {
  const head = h(
    "tr",
    {},
    headings.map((text) => h("th", { scope: "col" }, text)),
  );
  const body = rows.map(([first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, first),
      rest.map((cell) => h("td", {}, cell)),
    ),
  );
  return h("table", { class: `figures ${kind}` }, h("thead", {}, head), h("tbody", {}, body));
}
