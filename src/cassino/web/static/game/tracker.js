/** Which cards have gone, and how the races stand. */

import { suitSign } from "../art/deck.js";
import { h } from "../dom.js";
import { counted, standing } from "../words.js";

/**
 * @param {import("../types.js").View} view
 * @param {{gone: string[], cards: number[], spades: number[]}} facts
 */
export function tracker(view, { gone, cards, spades }) {
  const ranks = [..."A23456789TJQK"].map((rank) => {
    const name = rank.replace("T", "10");
    const signs = [..."CDHS"].map((suit) =>
      h("i", { class: gone.includes(rank + suit) ? "gone" : "" }, suitSign(suit)),
    );
    const label = `${name}: ${counted(gone.filter((card) => card[0] === rank).length, "card")} gone`;
    return h("span", { role: "img", "aria-label": label, title: label }, h("b", {}, name), signs);
  });
  return [
    h("div", { class: "ranks" }, ranks),
    h("p", {}, `Lit cards have gone. Cards: ${standing(view, cards)}. Spades: ${standing(view, spades)}.`),
  ];
}
