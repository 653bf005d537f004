/** The socket to one table, or to the lobby. It notices when it has gone quiet, and mends itself. */

import { recall } from "../base/browser.js";
import { language } from "../words/say.js";

const QUIET = 15_000; // with nothing heard for this long, ask for the view
const PATIENCE = 4_000;
const LASTING = ["not_your_seat", "no_table", "bad_token", "damaged_game"];

/** @type {import("./api.js").Watch} */
export const watch = (id, hello, on, left) => listen(`tables/${id}`, hello, on, left);

/**
 * @param {string} path
 * @param {() => {since?: number}} hello
 * @param {{view: (view: any) => void, online: (online: boolean) => void, gone?: () => void}} on
 * @param {AbortSignal} left
 */
export function listen(path, hello, on, left) {
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let failures = 0;

  /**
   * @param {() => void} work
   * @param {number} wait
   */
  function next(work, wait) {
    clearTimeout(timer);
    timer = setTimeout(work, wait);
  }

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = undefined;
  }

  function lost() {
    drop();
    on.online(false);
    next(open, Math.min(300 * 2 ** failures++, 3000) * (0.7 + 0.6 * Math.random()));
  }

  function probe() {
    if (socket?.readyState !== WebSocket.OPEN) return open();
    socket.send("{}");
    next(lost, PATIENCE);
  }

  function open() {
    drop();
    const opened = new WebSocket(`${location.origin.replace("http", "ws")}/api/${path}/events`);
    socket = opened;
    let since = -1;
    opened.onopen = () => {
      const greeting = hello();
      since = greeting.since ?? -1;
      opened.send(JSON.stringify({ token: recall("token", "") || null, lang: language, ...greeting }));
    };
    opened.onclose = lost;
    opened.onmessage = ({ data }) => {
      const view = JSON.parse(data);
      if (view.code === "no_table" && on.gone) {
        drop();
        return on.gone();
      }
      // The seat has moved, or the server has gone back to a backup: start again from what is so.
      if (LASTING.includes(view.code) || view.ply < since) return location.reload();
      if (view.code) return lost();
      failures = 0;
      next(probe, QUIET);
      on.online(true);
      on.view(view);
    };
    next(lost, 2 * PATIENCE);
  }

  if (left.aborted) return;
  addEventListener("online", probe, { signal: left });
  addEventListener("offline", probe, { signal: left });
  document.addEventListener("visibilitychange", () => document.hidden || probe(), { signal: left });
  left.addEventListener("abort", drop);
  open();
}
