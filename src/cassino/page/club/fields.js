/** Controls that several of the club's screens have. */

import { h, useStyle } from "../base/dom.js";
import { field, guarded, menu } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { clockText } from "../words/terms.js";

useStyle("club");

/**
 * @param {string} label Of its button.
 * @param {(typed: string) => unknown} use
 */
export function codeForm(label, use) {
  const code = h("input", {
    "aria-label": say("Code"),
    placeholder: say("Code"),
    required: true,
    maxlength: 1000,
    autocapitalize: "characters",
    autocomplete: "off",
  });
  const onsubmit = guarded(() => use(code.value));
  return h("form", { class: "row tight", onsubmit }, code, h("button", { class: "button" }, label));
}

/**
 * @template {number | null} T
 * @param {T[]} clocks
 * @param {T} chosen
 * @param {(seconds: T) => void} changed
 */
export function clockField(clocks, chosen, changed) {
  const select = menu(
    clocks.map((each) => [each, clockText(each)]),
    chosen,
    changed,
  );
  select.classList.add("clocks");
  return field(say("Clock"), select);
}
