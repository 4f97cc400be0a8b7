// Text shrinks to fit its box, but never below `--least`. What is still too long turns pages.

import { $ } from "./dom.js";
import { showPage } from "./pages.js";

const STEP = 0.93;
const overflows = (box) =>
  box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

/** Gives the boxes one size, the largest at which all fit. Returns whether there is one. */
function shrink(boxes) {
  for (let scale = 1, before; ; scale *= STEP) {
    for (const box of boxes) box.style.setProperty("--fit", scale);
    if (!boxes.some(overflows)) return true;
    const size = getComputedStyle(boxes[0]).fontSize;
    if (size === before) return false;
    before = size;
  }
}

/** `data-fit` boxes with one name keep one size. */
export function fit() {
  for (const box of document.querySelectorAll(".tight, .paged")) box.classList.remove("tight", "paged");
  const all = [...document.querySelectorAll("[data-fit]")];
  const groups = [...new Set(all.map((box) => box.dataset.fit))];
  const tight = groups
    .map((group) => all.filter((box) => box.dataset.fit === group))
    .filter((boxes) => !shrink(boxes))
    .flat();
  // A question and its options share their pages, so that only one thing turns.
  for (const box of new Set(tight.map((box) => box.closest(".sheet") ?? box))) {
    box.classList.add(box.matches(".sheet, .members, .message, .text") ? "paged" : "tight");
  }
  if ($(".sheet.paged")) shrink([$(".sheet")]);
  showPage();
}
