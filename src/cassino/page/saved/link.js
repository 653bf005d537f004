/** A study as text for a link's fragment, which no server sees: its version, a dot, and packed JSON. */

import { ask } from "../backend/api.js";
import { hasServer } from "../base/browser.js";
import { Refusal } from "../base/refusal.js";
import { say } from "../words/say.js";

/** @import { Study } from "../backend/types.js" */

const VERSION = 2; // adds `unplaced`. A study without any is still written as 1, which every site opens.
const LONGEST = 200_000; // bytes, unpacked: several times the longest game

export const damaged = () =>
  new Refusal("bad_link", say("This link is damaged, or was cut short. Ask for it again."));

/** A table's id has no dot. @param {string} source */
export const isPacked = (source) => source.includes(".");

/** @param {Study} study */
export async function pack({ rules, names, bots, rounds, unplaced }) {
  const plain = JSON.stringify([
    rules,
    names,
    bots,
    rounds.map(({ position, moves }) => [position, moves.join()]),
    ...(unplaced ? [unplaced] : []),
  ]);
  const small = new Blob([plain]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(small).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${unplaced ? VERSION : 1}.${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * @param {string} source
 * @returns {Promise<Study>}
 */
export async function unpack(source) {
  const [version, text] = source.split(".");
  if (Number(version) > VERSION)
    throw new Refusal("saved_too_new", say("This link is from a newer Cassino. Update this one to open it."));
  try {
    const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (each) =>
      each.charCodeAt(0),
    );
    let size = 0;
    const limit = new TransformStream({
      transform(chunk, next) {
        size += chunk.length;
        if (size > LONGEST) next.error();
        else next.enqueue(chunk);
      },
    });
    const plain = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(limit);
    const [rules, names, bots, [first, ...later], unplaced = ""] = await new Response(plain).json();
    return {
      rules: String(rules),
      names: names.map(String),
      bots: bots.map((/** @type {unknown} */ bot) => (bot ? String(bot) : null)),
      rounds: [first, ...later].map(([position, moves]) => ({
        position: String(position),
        moves: moves.split(",").filter(Boolean),
      })),
      unplaced: String(unplaced),
    };
  } catch {
    throw damaged();
  }
}

/**
 * An address for other people: on the public site, if the host has named one.
 * @param {string} path
 */
export async function publicLink(path) {
  const network = hasServer ? await ask("network", {}).catch(() => null) : null;
  return `${network?.site ?? location.href.split("#")[0]}#/${path}`;
}
