/** Saying so when the browser is not keeping things, or may not for long. */

import { hasServer, isAllKept, recall } from "../base/browser.js";
import { h } from "../base/dom.js";
import { say } from "../words/say.js";
import { button, dialog, panel } from "./widgets.js";

let [areMovesUnsaved, hasWarned] = [false, false];

const saveButton = () => button(say("Save everything"), () => dispatchEvent(new Event("save everything")));

const unsavedText = () =>
  areMovesUnsaved
    ? say(
        "This browser's storage is full or switched off. You can play on, but new moves will be lost when this page closes, unless you save them to a file.",
      )
    : say(
        "This browser's storage is full or switched off. Changes to settings, house rules, progress and the score sheet will be lost when this page closes, unless you save them to a file.",
      );

export function warnUnsaved() {
  if (!hasWarned) dialog(say("Not being saved"), [h("p", { role: "alert" }, unsavedText()), saveButton()]);
  hasWarned = true;
}

/** @param {boolean} saved Whether the static site's last change to a game was. */
export function noteMoves(saved) {
  if (!saved && !areMovesUnsaved) hasWarned = false;
  areMovesUnsaved = !saved;
  if (!saved) warnUnsaved();
}

export const hasUnsavedMoves = () => areMovesUnsaved;

export const unreadableText = () =>
  say("This browser's storage cannot be read just now, so games that it holds are missing here. Try again.");

/** @param {() => Promise<boolean>} hasGames */
export async function safetyNotes(hasGames) {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  const hasOwn = ["deeds", "done", "house", "sheet", "setup"].some((name) => recall(name, null));
  const mayForget = navigator.vendor.startsWith("Apple") && !isInstalled && (hasOwn || (await hasGames()));
  const advice = hasServer
    ? say(
        "Safari forgets a site's settings, house rules and score sheet after seven days without a visit. Your games are on the server. To keep the rest, save it to a file.",
      )
    : say(
        "Safari forgets a site's games after seven days without a visit. To keep them, tap Share and then Add to Home Screen, or save them to a file. The installed game starts empty: restore that file there.",
      );
  return [
    (areMovesUnsaved || !isAllKept()) && panel("", h("p", {}, unsavedText()), saveButton()),
    mayForget && panel(say("Keep your games"), h("p", {}, advice), saveButton()),
  ];
}
