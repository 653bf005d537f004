/** The question that the first Play asks. */

import { portrait } from "../art/faces.js";
import { go, h } from "../base/dom.js";
import { button, dialog } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @param {import("./setup.js").Setup} setup */
export function welcome(setup) {
  const [{ bot, name }] = setup.catalogue.levels;
  const teach = () => {
    setup.change({ hasPlayed: true });
    go("practice/lesson/first");
  };
  const offer = say("{name} can show you, in one short round.", { name });
  dialog(say("New to Cassino?"), [h("p", { class: "guide" }, portrait({ bot }), offer), setup.rulesField()], {
    kind: "first",
    buttons: [
      button(say("Teach me"), teach, "primary"),
      button(say("I know how to play"), () => setup.begin()),
    ],
  });
}
