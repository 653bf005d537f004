/** The dialog in which settings are changed. */

import { changeSettings as change, settings } from "../ui/settings.js";
import { choice, dialog, field, toggle } from "../ui/widgets.js";
import { say } from "../words/say.js";
import { languageMenu } from "./language.js";

export function showSettings() {
  dialog(say("Settings"), [
    field(say("Language"), languageMenu()),
    field(
      say("Confirm moves"),
      toggle(settings.confirmMoves, (confirmMoves) => change({ confirmMoves })),
      say("Nothing is played until you press its button."),
    ),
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
      say("Warns of a blunder, and explains new ideas."),
    ),
  ]);
}
