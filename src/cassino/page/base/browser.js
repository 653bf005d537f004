/** What this browser remembers. The format's version is in every key. */

const PREFIX = "cassino.1.";

/** For a browser that refuses storage. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} usual
 * @returns {T}
 */
export function recall(name, usual) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(PREFIX + name) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, JSON.stringify(value));
    dispatchEvent(new Event("unsaved"));
  }
}

export const isAllKept = () => unsaved.size === 0;

/** The static site has a worker in place of a server, and nothing that needs a second device. */
export const hasServer = document.documentElement.dataset.backend !== "worker";

/** The server that a static site sends its players on to, if it has one. */
export const clubServer = document.documentElement.dataset.server ?? "";

/** Whether this is the computer on which somebody started `cassino`. */
export const isHost = "host" in document.documentElement.dataset;

/** A tunnel's address lasts for an evening, and all that the browser keeps goes with it. */
export const isPassing = location.hostname.endsWith(".trycloudflare.com");
