/** Handing over some text: by the device's own sharing, where there is that, or by copying. */

import { icon } from "../art/icons.js";
import { h } from "../base/dom.js";
import { say, sayAs } from "../words/say.js";
import { button, dialog } from "./widgets.js";

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export function copyButton(field) {
  const copy = button(sayAs("a button", "Copy"), () => {
    field.select();
    // The clipboard API is missing over plain HTTP.
    copy.textContent = document.execCommand("copy") ? say("Copied") : say("Selected");
  });
  return copy;
}

/**
 * Nothing, on a device that has no share sheet. Closing the sheet is no failure.
 * @param {ShareData} data
 */
export const sendButton = (data, kind = "") =>
  "share" in navigator &&
  button([icon("share"), say("Send")], () => navigator.share(data).catch(() => {}), kind);

/**
 * @param {string} text
 * @param {string} note
 */
export function share(text, note) {
  const area = h("textarea", { readonly: true, rows: 5, "aria-label": say("Text to share") }, text);
  dialog(sayAs("a button", "Share"), [h("p", {}, note), area], {
    buttons: [copyButton(area), sendButton({ text })],
  });
}
