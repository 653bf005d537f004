/** Changing the language. Each is offered by its own name, so that its readers can find it. */

import { hasServer, remember } from "../base/browser.js";
import { complain, menu } from "../ui/widgets.js";
import { LANGUAGES } from "../words/languages.js";
import { language, loadLanguage, say } from "../words/say.js";

export function languageMenu() {
  const select = menu(Object.entries(LANGUAGES), language, change);
  const codes = Object.keys(LANGUAGES);
  for (const option of select.options) option.lang = codes[option.index];

  /** @param {string} code */
  async function change(code) {
    if (!(await loadLanguage([code]))) {
      select.selectedIndex = codes.indexOf(language);
      if (!hasServer && (await (await import("../offline/install.js")).updateInto(code))) return;
      return complain(
        say("That language has not been downloaded yet. Check the connection, then try again."),
      );
    }
    remember("language", code);
    dispatchEvent(new Event("language"));
    dispatchEvent(new Event("hashchange")); // which draws the screen again
  }

  return select;
}
