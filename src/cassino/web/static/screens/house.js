/** House rules: every option in plain words, saved under a name. */

import { catalogue, get } from "../api.js";
import { fill, go, h } from "../dom.js";
import { allRules, houseRules, rulesText } from "../rules.js";
import { remember } from "../saved.js";
import { Setup } from "../setup.js";
import { button, field, guarded, menu, nameInput, page, panel, toggle } from "../widgets.js";

/** @import { Option, Values } from "../types.js" */

/** @type {import("../types.js").Screen} */
export async function show(root, [from]) {
  const known = await catalogue();
  const all = allRules(known);
  const setup = new Setup(known, from === "friends" ? from : "setup");
  const name = nameInput("");
  const [playing, scoring, removal] = [h("div", { class: "stack" }), h("div", { class: "stack" }), h("div")];
  let start = all.find(({ key }) => key === setup.chosen.rules) ?? all[0];
  let values = start.values;
  name.required = true;

  /** @param {typeof start} set */
  function startFrom(set) {
    const own = set.key !== set.base;
    start = set;
    values = { ...set.values };
    name.value = own ? set.title : "Our rules";
    const fields = (/** @type {boolean} */ points) =>
      known.options
        .filter((option) => option.name.startsWith("points_") === points)
        .map((option) => field(option.label, control(option, values), option.example));
    fill(playing, fields(false));
    fill(scoring, fields(true));
    fill(removal, own && button(`Delete ${set.title}`, () => keep(set.title, []), "plain"));
  }

  /**
   * @param {string} title
   * @param {import("../rules.js").HouseRules[]} instead
   */
  function keep(title, instead) {
    remember("house", [...houseRules().filter((each) => each.title !== title), ...instead]);
    setup.change({ rules: `house:${title}`, target: null, partners: values.partners === true });
    go(setup.key === "friends" ? "friends" : "");
  }

  async function save() {
    const base = known.rule_sets.find((set) => set.name === start.base) ?? known.rule_sets[0];
    const changes = Object.fromEntries(
      Object.entries(values).filter(([option, value]) => base.values[option] !== value),
    );
    const title = name.value.trim() || "Our rules";
    await get("rules", { rules: rulesText(base.name, changes) }); // refused if they make no game
    keep(title, [{ title, base: base.name, changes }]);
  }

  startFrom(start);
  fill(
    root,
    page(
      "House rules",
      h(
        "form",
        { class: "stack house", onsubmit: guarded(save) },
        panel(
          "",
          field(
            "Start from",
            menu(
              all.map((set) => [set, set.title]),
              start,
              startFrom,
            ),
          ),
          removal,
        ),
        panel("Playing", playing),
        panel("Scoring", scoring),
        h(
          "div",
          { class: "panel sticky row tight" },
          field("Name", name),
          h("button", { class: "button primary" }, "Save"),
        ),
      ),
    ),
  );
}

/**
 * @param {Option} option
 * @param {Values} values
 */
function control({ name, choices, range }, values) {
  const set = (/** @type {Values[string]} */ value) => (values[name] = value);
  if (choices.length)
    return menu(
      choices.map(({ value, label }) => [value, label]),
      String(values[name]),
      set,
    );
  if (!range) return toggle(values[name] === true, set);
  const input = h("input", {
    type: "number",
    inputmode: "numeric",
    min: range[0],
    max: range[1],
    required: true,
    value: values[name],
  });
  input.addEventListener("input", () => set(input.valueAsNumber));
  return input;
}
