/** Dragging a piece onto another chooses both. It never plays a move. */

import { cardsOf, pieceAt } from "./pieces.js";

const LEAST = 12; // pixels: anything shorter is a tap

/**
 * @param {HTMLElement} root
 * @param {() => boolean} allowed
 * @param {(pieces: string[][]) => void} dropped
 */
export function allowDragging(root, allowed, dropped) {
  root.addEventListener("pointerdown", (down) => {
    const piece = pieceAt(down.target);
    if (!piece || !down.isPrimary || down.button || !allowed()) return;
    const drag = new AbortController();
    const { signal } = drag;

    /** @param {PointerEvent} event */
    const move = (event) => {
      const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
      if (Math.hypot(x, y) > LEAST) piece.classList.add("dragged");
      if (piece.classList.contains("dragged")) piece.style.translate = `${x}px ${y}px`;
    };

    /** @param {PointerEvent} event */
    const drop = (event) => {
      drag.abort();
      if (!piece.classList.contains("dragged")) return;
      const under = document.elementsFromPoint(event.clientX, event.clientY).map(pieceAt);
      const target = under.find((other) => other && other !== piece);
      piece.classList.remove("dragged");
      piece.style.translate = "";
      // The click that ends a drag would undo the choice.
      addEventListener("click", (click) => click.stopPropagation(), {
        capture: true,
        signal: AbortSignal.timeout(0),
      });
      if (event.type === "pointerup") dropped([...(target ? [target] : []), piece].map(cardsOf));
    };

    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", drop, { signal });
    addEventListener("pointercancel", drop, { signal });
  });
}
