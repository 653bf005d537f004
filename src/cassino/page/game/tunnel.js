/** On the host's own page: starting the tunnel, showing that it is on, and stopping it. */

import { icon } from "../art/icons.js";
import { ask } from "../backend/api.js";
import { isHost, isPassing, recall, remember } from "../base/browser.js";
import { fill, following, h } from "../base/dom.js";
import { agreed, button } from "../ui/widgets.js";
import { say } from "../words/say.js";

/** @import { TableView, Tunnel } from "../backend/types.js" */

const EVERY = 1500; // milliseconds between looks, while it is wanted

/** The event "tunnel" says that this has changed. @type {Tunnel} */
export let tunnel = { state: "off", address: null, trouble: "" };
let timer = 0;

/** @param {Tunnel} now */
function take(now) {
  const isNews = JSON.stringify(now) !== JSON.stringify(tunnel);
  tunnel = now;
  clearTimeout(timer);
  if (now.state !== "off") timer = setTimeout(lookAtTunnel, EVERY);
  if (isNews) dispatchEvent(new Event("tunnel"));
}

export const lookAtTunnel = async () => isHost && take(await ask("tunnel", {}).catch(() => tunnel));

export async function startTunnel() {
  const detail = say(
    "This opens the game on this computer to the internet, until you stop that or close Cassino. Cloudflare carries the traffic, and can read it. Anyone who has the address can play here.",
  );
  if (tunnel.state === "off" && !(await agreed(say("Invite from anywhere"), detail, say("Open it"))))
    return false;
  take(await ask("start_tunnel", {}));
  return true;
}

async function stopTunnel() {
  const detail = say("Guests lose their connection, and the address stops working. Their games are kept.");
  if (await agreed(say("Close it to the internet?"), detail, say("Stop"))) take(await ask("stop_tunnel", {}));
}

/** It is empty while there is no tunnel. */
export function tunnelNote() {
  const note = h("div", { class: "tunnel", role: "status" });
  return following("tunnel", note, () => {
    const { state, trouble } = tunnel;
    const text =
      state === "on" ? say("Open to the internet, through Cloudflare.") : trouble || say("Opening a tunnel…");
    fill(note, state !== "off" && [icon("globe"), h("p", {}, text), button(say("Stop"), stopTunnel)]);
  });
}

/**
 * Guests who came by one tunnel are strangers at the next. So the host's browser remembers by which
 * address they were all last here.
 * @param {TableView} view
 */
export function hasMoved({ id, seats, listed, rated }) {
  if (!isHost || listed || rated) return false;
  const known = recall("addresses", /** @type {Record<string, string>} */ ({}));
  const { address } = tunnel;
  if (known[id] === address) return false;
  if (seats.some(({ kind, connected, left }) => kind === "person" && !connected && !left)) return id in known;
  const others = Object.entries(known).filter(([other]) => other !== id);
  if (address) remember("addresses", Object.fromEntries([...others.slice(-30), [id, address]]));
  return false;
}

/** For the host of a table that has yet to start. @param {TableView} view */
export function tunnelWarning(view) {
  if (hasMoved(view))
    return say("The address has changed. Remove those who are not connected, and send them the new link.");
  return (
    tunnel.state !== "off" &&
    Boolean(view.clock || view.rated || view.listed) &&
    say(
      "If the address changes, guests may not get back to a table that has a clock or is listed. A new table is safer.",
    )
  );
}

export const connectionLost = () =>
  isPassing
    ? say("Connection lost. Reconnecting… If this lasts, ask the host for a new link.")
    : say("Connection lost. Reconnecting…");
