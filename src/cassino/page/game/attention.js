/** An open page is no proof that anyone is there. A touch is, or coming back to it. */

const READING = 90_000; // after that, for which someone is taken to be there

let touched = Date.now();

export const isLooking = () => !document.hidden && Date.now() - touched <= READING;

for (const type of ["pointerdown", "keydown", "wheel", "visibilitychange"]) {
  const note = () => {
    touched = Date.now();
    if (isLooking()) dispatchEvent(new Event("looking"));
  };
  addEventListener(type, note, { capture: true, passive: true });
}
