/** A burst of suit signs. With reduced motion, or at instant speed, there is none. */

import { h, upTo } from "../base/dom.js";
import { settings } from "../ui/settings.js";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const COLOURS = ["#f2c14e", "#ff7d8a", "#fffdf7", "#8fd6ff"];

/**
 * @param {HTMLElement} layer
 * @param {{x: number, y: number}} from
 * @param {number} reach In pixels.
 */
export function confetti(layer, { x, y }, reach, count = 16) {
  if (reducedMotion.matches || !settings.pace) return;
  for (const nth of upTo(count)) {
    const bit = h("span", { class: "confetti", "aria-hidden": "true" }, `${"♠♥♣♦"[nth % 4]}\ufe0e`);
    const far = reach * (0.55 + 0.45 * Math.random());
    const [across, down] = [Math.cos(nth * 2.4) * far, Math.sin(nth * 2.4) * far];
    const pose = (share = 0, fall = 0) =>
      `translate(${x + across * share}px, ${y + down * share + fall}px) rotate(${across * share * 2}deg)`;
    bit.style.color = COLOURS[(nth + (nth >> 2)) % 4];
    layer.append(bit);
    const steps = [
      { transform: pose(), opacity: 1, easing: "cubic-bezier(.1, .8, .3, 1)" },
      { transform: pose(1), opacity: 1, easing: "ease-in", offset: 0.55 },
      { transform: pose(1.1, reach / 2), opacity: 0 },
    ];
    bit.animate(steps, (700 + 3 * reach) * Math.min(settings.pace, 1)).onfinish = () => bit.remove();
  }
}
