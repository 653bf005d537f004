/** Whatever on the screen overlaps, is cut off or is too small, in words. */
window.misfits = () => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("#screen");
  const CONTROLS = "a, button, select, summary, textarea, fieldset label, input:not(fieldset *)";
  const BLOCKS = ".message, .last-move, .stakes, .notice, .tracker, .stock, .seat, .score, .trophies, .name";
  // These come by the dozen, or share a phone with the coach: for them, WCAG's least size will do.
  const DENSE =
    ".whole-deck *, .dot, .front .piece, .analysis :is(.piece, .status *), .middle:has(.ranks, .notice p) .piece";
  const MAY_SHORTEN = ".name *, .side *, .big small, .analysis .last-move, input, select, textarea";
  const found = [];
  const called = (each) => `${each.localName}.${each.className} "${each.textContent.slice(0, 30)}"`;
  const isShown = (each) =>
    each.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !each.closest(".unseen, svg") &&
    each.getBoundingClientRect().width > 1;
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const scrolls = (each) => /auto|scroll/.test(getComputedStyle(each).overflowY);
  const scrollerOf = (each) => {
    do each = each.parentElement;
    while (each && !scrolls(each));
    return each;
  };
  const sticksOut = (inner, outer) =>
    inner.left < outer.left - 1 ||
    inner.right > outer.right + 1 ||
    inner.top < outer.top - 2 ||
    inner.bottom > outer.bottom + 2;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  for (const each of all(CONTROLS)) {
    const { width, height } = each.getBoundingClientRect();
    if (Math.min(width, height) < (each.matches(DENSE) ? 23.5 : 43.5))
      found.push(`too small, ${Math.round(width)}×${Math.round(height)}: ${called(each)}`);
  }

  const things = all(`${CONTROLS}, ${BLOCKS}`);
  for (const [nth, one] of things.entries()) {
    const a = one.getBoundingClientRect();
    const isPinned = one.closest(".stage, dialog") && !scrollerOf(one)?.matches(".body, .scroller");
    if (sticksOut(a, isPinned ? screen : { ...screen, top: -Infinity, bottom: Infinity }))
      found.push(`off the screen: ${called(one)}`);
    for (const other of things.slice(nth + 1)) {
      const b = other.getBoundingClientRect();
      const isLayered =
        one.contains(other) ||
        scrollerOf(one) !== scrollerOf(other) ||
        one.closest(".sticky") !== other.closest(".sticky") ||
        (one.closest(".chart") && other.closest(".chart"));
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (!isLayered && across > 1 && down > 1) found.push(`overlap: ${called(one)} and ${called(other)}`);
    }
  }

  for (const each of all("*")) {
    const texts = [...each.childNodes].filter((node) => node.nodeType === 3 && node.data.trim());
    if (!texts.length) continue;
    if (parseFloat(getComputedStyle(each).fontSize) < 11.9) found.push(`small print: ${called(each)}`);
    const holder = each.closest(`${CONTROLS}, ${BLOCKS}, h1, h2, th, td, .panel`);
    if (!holder || each.matches(`${MAY_SHORTEN}, .size, .stock *, .badge *`)) continue;
    const range = document.createRange();
    for (const text of texts) {
      range.selectNode(text);
      if (sticksOut(range.getBoundingClientRect(), holder.getBoundingClientRect()))
        found.push(`cut off: ${called(each)}`);
    }
  }
  for (const row of all(".small-cards"))
    if (sticksOut(row.getBoundingClientRect(), row.closest("button").getBoundingClientRect()))
      found.push(`cut off: the cards of ${called(row.closest("button"))}`);
  if (document.documentElement.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  return found;
};
