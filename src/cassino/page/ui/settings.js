/** How this player likes the table. */

import { recall, remember } from "../base/browser.js";

const USUAL = {
  pace: 1,
  sound: true,
  confirmMoves: false,
  fourColours: false,
  largePrint: false,
  coach: false,
  theme: "auto",
};
const darkDevice = matchMedia("(prefers-color-scheme: dark)");

export const settings = { ...USUAL, ...recall("settings", USUAL) };

export function applySettings() {
  const dark = settings.theme === "auto" ? darkDevice.matches : settings.theme === "dark";
  document.documentElement.classList.toggle("dark", dark);
  document.documentElement.classList.toggle("four-colours", settings.fourColours);
  document.documentElement.classList.toggle("large-print", settings.largePrint);
  document.documentElement.style.setProperty("--pace", String(settings.pace));
  dispatchEvent(new Event("settings"));
}

darkDevice.addEventListener("change", applySettings);

/** @param {Partial<typeof USUAL>} changes */
export function changeSettings(changes) {
  remember("settings", Object.assign(settings, changes));
  applySettings();
}
