/** Carrying a piece about, and telling what it is over. */

import { pieceAt } from "./pieces.js";

const LEAST = 12; // pixels: anything shorter is a tap
const REACH = 10; // pixels round a piece, so that a near miss is no drop on the felt

/**
 * @typedef {HTMLElement | "felt" | "away" | "home"} Target At home, it has hardly left its place.
 * @typedef {object} Carrier
 * @property {(target: Target) => void} over
 * @property {(target: Target) => Promise<unknown>} drop The piece stays where it is until this ends.
 */

/**
 * @param {import("./frame.js").Frame} frame
 * @param {(piece: HTMLElement) => Carrier | undefined} lift
 */
export function allowDragging(frame, lift) {
  frame.root.addEventListener("pointerdown", (down) => {
    const piece = pieceAt(down.target);
    if (!piece || !down.isPrimary || down.button) return;
    const drag = new AbortController();
    const { signal } = drag;
    /** @type {{carrier: Carrier, targetAt: ReturnType<typeof survey>} | undefined} */
    let carried;
    /** @type {Target | undefined} */
    let target;

    /** @param {PointerEvent} event */
    const move = (event) => {
      if (event.pointerId !== down.pointerId) return;
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (!carried) {
        const carrier = Math.hypot(x, y) > LEAST && lift(piece);
        if (!carrier) return;
        carried = { carrier, targetAt: survey(frame, piece, down) };
        piece.classList.add("dragged");
      }
      piece.style.translate = `${x}px ${y}px`;
      const now = carried.targetAt(x, y);
      if (now !== target) carried.carrier.over(now);
      target = now;
    };

    /** @param {PointerEvent | KeyboardEvent} event */
    const drop = async (event) => {
      if ("key" in event ? event.key !== "Escape" : event.pointerId !== down.pointerId) return;
      drag.abort();
      if (!carried || !target) return;
      // The click that ends a drag is no tap.
      addEventListener("click", (click) => click.stopPropagation(), {
        capture: true,
        signal: AbortSignal.timeout(0),
      });
      await carried.carrier.drop(event.type === "pointerup" ? target : "away");
      piece.classList.remove("dragged");
      piece.style.translate = "";
    };

    addEventListener("pointermove", move, { signal });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "keydown"]))
      addEventListener(type, drop, { signal });
  });
}

/**
 * Measure everything once. A piece is hit by the pointer or, failing that, by the carried card's middle.
 * @param {import("./frame.js").Frame} frame
 * @param {HTMLElement} carried
 * @param {PointerEvent} down
 */
function survey(frame, carried, down) {
  const others = frame.pieces.filter((piece) => piece !== carried && !piece.closest(".hand, .open"));
  const boxes = others.map((piece) => piece.getBoundingClientRect());
  const [felt, from] = [frame.middle, carried].map((each) => each.getBoundingClientRect());
  const holds = (/** @type {DOMRect} */ box, /** @type {number[]} */ [x, y], reach = 0) =>
    x > box.left - reach && x < box.right + reach && y > box.top - reach && y < box.bottom + reach;

  return (/** @type {number} */ x, /** @type {number} */ y) => {
    const pointer = [down.clientX + x, down.clientY + y];
    const middle = [from.x + from.width / 2 + x, from.y + from.height / 2 + y];
    if (holds(from, pointer)) return "home";
    const isOnFelt = holds(felt, pointer);
    const hit = [
      boxes.findIndex((box) => holds(box, pointer)),
      ...(isOnFelt ? [pointer, middle] : []).map((at) => boxes.findIndex((box) => holds(box, at, REACH))),
    ].find((index) => index >= 0);
    return /** @type {Target} */ (hit === undefined ? (isOnFelt ? "felt" : "away") : others[hit]);
  };
}
