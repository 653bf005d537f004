/** What goes on behind every screen, once a server knows this browser. */

import { keepSubscribed } from "../game/notify.js";
import { showPresence } from "./presence.js";
import { shareProgress } from "./progress.js";
import { watchTurns } from "./turns.js";

shareProgress();
showPresence();
watchTurns();
keepSubscribed();
