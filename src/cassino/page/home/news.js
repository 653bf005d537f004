/** What happened at the player's tables while they were elsewhere. */

import { icon } from "../art/icons.js";
import { ask } from "../backend/api.js";
import { h } from "../base/dom.js";
import { iconButton, panel } from "../ui/widgets.js";
import { say } from "../words/say.js";

/**
 * @param {import("../backend/types.js").Told[]} news
 * @param {() => Promise<void>} changed
 */
export function newsPanel(news, changed) {
  const rows = news.map(({ id, said, is_there: isThere }) =>
    h(
      "li",
      {},
      h(isThere ? "a" : "div", { href: isThere && `#/table/${id}` }, icon("people"), h("span", {}, said)),
      iconButton("close", say("Dismiss"), () => ask("clear_news", { table_id: id }).then(changed)),
    ),
  );
  return rows.length > 0 && panel(say("While you were away"), h("ul", { class: "things" }, rows));
}
