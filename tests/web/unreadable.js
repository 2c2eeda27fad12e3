// Evaluated in a page: each piece of text that is cut off, that lies over another, that is tiny,
// or in which an ordinary word has been broken across lines.
(/** @type {number} */ smallestPx) => {
  const LONGEST_UNBROKEN = 12;
  const skipped =
    ".unseen, .button small, .captions, .warnings, svg, dialog:not([open]), .card, .face, .ringed";
  /** @type {string[]} */
  const faults = [];
  /** @type {{word: string, node: Node, box: DOMRect, layer: Element | null}[]} */
  const words = [];

  /** @type {(box: DOMRect, holder: Element) => boolean} */
  const isCutOff = (box, holder) => {
    /** @type {Element | null} */
    let outer = holder;
    for (; outer; outer = outer.parentElement) {
      const { overflowY } = getComputedStyle(outer);
      const room = outer.getBoundingClientRect();
      const sideways = box.left < room.left - 1 || box.right > room.right + 1;
      const middle = (box.top + box.bottom) / 2;
      const reach = box.height * 0.3;
      const upright = middle - reach < room.top || middle + reach > room.bottom;
      if (overflowY === "auto") return sideways;
      const encloses = overflowY === "hidden" || outer.matches("main, td, th, li, button");
      if (encloses && (sideways || upright)) return true;
    }
    return false;
  };

  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const holder = node.parentElement;
    if (!holder || holder.closest(skipped) || !holder.checkVisibility()) continue;
    const size = Number.parseFloat(getComputedStyle(holder).fontSize);
    for (const { 0: word, index } of node.textContent?.matchAll(/[^\s-]+/g) ?? []) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
      const lines = new Set(boxes.map(({ top }) => Math.round(top))).size;
      if (lines > 1 && word.length <= LONGEST_UNBROKEN) faults.push(`broken: ${word}`);
      if (boxes.some((box) => isCutOff(box, holder))) faults.push(`cut off: ${word}`);
      if (size < smallestPx && holder.closest("bdi, td, th")) faults.push(`tiny: ${word}`);
      const layer = holder.closest(".dock, .bench, .go, .column, dialog");
      words.push(...boxes.map((box) => ({ word, node, box, layer })));
    }
  }

  for (const [at, a] of words.entries()) {
    for (const b of words.slice(0, at).filter((b) => b.node !== a.node && b.layer === a.layer)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      const figures = /\d$/.test(b.word) && /^\d/.test(a.word);
      const touching = across > (figures ? -a.box.height / 4 : 1);
      if (touching && down > Math.min(a.box.height, b.box.height) * 0.45) {
        faults.push(`run together: ${b.word} ${a.word}`);
      }
    }
  }
  return [...new Set(faults)];
};
