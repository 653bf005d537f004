/** How this player likes the table. */

import { recall, remember } from "./saved.js";
import { choice, dialog, field, toggle } from "./widgets.js";

const USUAL = { pace: 1, sound: true, confirm: true, fourColours: false, theme: "auto" };
const darkDevice = matchMedia("(prefers-color-scheme: dark)");

export const settings = { ...USUAL, ...recall("settings", USUAL) };

export function applySettings() {
  const dark = settings.theme === "auto" ? darkDevice.matches : settings.theme === "dark";
  document.documentElement.classList.toggle("dark", dark);
  document.documentElement.classList.toggle("four-colours", settings.fourColours);
  document.documentElement.style.setProperty("--pace", String(settings.pace));
}

darkDevice.addEventListener("change", applySettings);

/** @param {Partial<typeof USUAL>} changes */
function change(changes) {
  remember("settings", Object.assign(settings, changes));
  applySettings();
}

export function showSettings() {
  dialog("Settings", [
    choice(
      "Speed",
      [
        [1.7, "Slow"],
        [1, "Normal"],
        [0.5, "Fast"],
        [0, "Instant"],
      ],
      settings.pace,
      (pace) => change({ pace }),
    ),
    choice(
      "Theme",
      [
        ["auto", "Automatic"],
        ["light", "Light"],
        ["dark", "Dark"],
      ],
      settings.theme,
      (theme) => change({ theme }),
    ),
    field(
      "Sound",
      toggle(settings.sound, (sound) => change({ sound })),
    ),
    field(
      "Four-colour deck",
      toggle(settings.fourColours, (fourColours) => change({ fourColours })),
      "Green clubs and blue diamonds.",
    ),
    field(
      "Ask before leaving a card",
      toggle(settings.confirm, (confirm) => change({ confirm })),
      "When your card could have taken it.",
    ),
  ]);
}
