/**
 * Sentences in the player's language. Each is written here in English, whole, with named facts, and
 * is gathered into the same catalogue as Python's: so it must be a plain string, not a template.
 */

import { recall } from "../base/browser.js";

/** @typedef {Record<string, string | number>} Facts */

/** `forms` is the plural form of each number below 200. */
const ENGLISH = { forms: /** @type {number[]} */ ([]), texts: /** @type {Record<string, string[]>} */ ({}) };

let known = ENGLISH;
export let language = "en";

/**
 * Take up the first of these languages that can be had. False, if none can.
 * @param {readonly string[]} wanted By default the one chosen, then the browser's.
 */
export async function loadLanguage(wanted = [String(recall("language", "")), ...navigator.languages]) {
  const codes = wanted.map((tag) =>
    tag
      .split("-")[0]
      .toLowerCase()
      .replace(/^n[no]$/, "nb"),
  );
  for (const code of new Set(codes.filter((each) => /^[a-z]+$/.test(each)))) {
    const found = code === "en" ? ENGLISH : await fetched(code);
    if (!found) continue;
    known = found;
    language = document.documentElement.lang = code;
    return true;
  }
  return false;
}

/** @param {string} code */
const fetched = (code) =>
  fetch(new URL(`../../languages/${code}.json`, import.meta.url))
    .then((found) => (found.ok ? found.json() : null))
    .catch(() => null);

/**
 * @param {string} text
 * @param {Facts} facts
 */
const withFacts = (text, facts) =>
  text.replace(/\{(\w+)\}/g, (all, name) => isolated(String(facts[name] ?? all)));

/**
 * A name that is written from right to left must not take the number after it along.
 * @param {string} text
 */
const isolated = (text) =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) && !text.includes("\u2068")
    ? `\u2068${text}\u2069`
    : text;

/**
 * @param {string} text
 * @param {Facts} facts
 */
export const say = (text, facts = {}) => withFacts(known.texts[text]?.[0] ?? text, facts);

/**
 * For short words that a translator could mistake.
 * @param {string} context
 * @param {string} text
 * @param {Facts} facts
 */
export const sayAs = (context, text, facts = {}) =>
  withFacts(known.texts[`${context}\u0004${text}`]?.[0] ?? text, facts);

/**
 * Words that depend on a number, which is the fact `n`.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Facts} facts
 */
export function sayCount(one, many, n, facts = {}) {
  const form = known.forms[n < 100 ? n : 100 + (n % 100)];
  return withFacts(known.texts[one]?.[form] ?? (n === 1 ? one : many), { ...facts, n });
}

/** @param {string[]} things */
export const allOf = (things) =>
  things.length > 1
    ? sayAs("a list", "{others} and {last}", {
        others: things.slice(0, -1).join(", "),
        last: things[things.length - 1],
      })
    : things.join("");

/** @param {number} number */
export const decimal = (number, digits = 1) =>
  number.toFixed(digits).replace(".", sayAs("the decimal mark", "."));

/** @param {number} number */
export const signed = (number, digits = 1) =>
  (number < -0.05 ? "−" : number || digits ? "+" : "") + decimal(Math.abs(number), digits);

/**
 * As the language writes it, in the browser's own region if that speaks it.
 * @param {Date} when
 * @param {Intl.DateTimeFormatOptions} style
 */
export const dated = (when, style = { dateStyle: "medium", timeStyle: "short" }) =>
  when.toLocaleString(
    [...navigator.languages.filter((tag) => tag.split("-")[0] === language), language],
    style,
  );
