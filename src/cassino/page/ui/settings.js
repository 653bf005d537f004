/** How this player likes the table. */

import { recall, remember } from "../base/browser.js";
import { languageMenu } from "../saved/language.js";
import { say } from "../words/say.js";
import { choice, dialog, field, toggle } from "./widgets.js";

const USUAL = {
  pace: 1,
  sound: true,
  confirm: true,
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
}

darkDevice.addEventListener("change", applySettings);

/** @param {Partial<typeof USUAL>} changes */
function change(changes) {
  remember("settings", Object.assign(settings, changes));
  applySettings();
}

export function showSettings() {
  dialog(say("Settings"), [
    field(say("Language"), languageMenu()),
    choice(
      say("Speed"),
      [
        [1.7, say("Slow")],
        [1, say("Normal")],
        [0.5, say("Fast")],
        [0, say("Instant")],
      ],
      settings.pace,
      (pace) => change({ pace }),
    ),
    choice(
      say("Theme"),
      [
        ["auto", say("Automatic")],
        ["light", say("Light")],
        ["dark", say("Dark")],
      ],
      settings.theme,
      (theme) => change({ theme }),
    ),
    field(
      say("Sound"),
      toggle(settings.sound, (sound) => change({ sound })),
    ),
    field(
      say("Four-colour deck"),
      toggle(settings.fourColours, (fourColours) => change({ fourColours })),
      say("Green clubs and blue diamonds."),
    ),
    field(
      say("Large-print cards"),
      toggle(settings.largePrint, (largePrint) => change({ largePrint })),
      say("One big number and one big suit."),
    ),
    field(
      say("Coach"),
      toggle(settings.coach, (coach) => change({ coach })),
      say("Warns of a blunder, and explains new ideas. It marks a game as assisted."),
    ),
    field(
      say("Ask before leaving a card"),
      toggle(settings.confirm, (confirm) => change({ confirm })),
      say("When your card could have taken it."),
    ),
  ]);
}
