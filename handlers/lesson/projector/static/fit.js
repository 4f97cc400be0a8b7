const SMALLEST = 0.12;
const overflows = (box) =>
  box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

/** Shrinks the text of each `data-fit` box until it fits. Boxes with one name keep one size. */
export function fit() {
  const all = [...document.querySelectorAll("[data-fit]")];
  for (const group of new Set(all.map((box) => box.dataset.fit))) {
    const boxes = all.filter((box) => box.dataset.fit === group);
    for (const box of boxes) box.classList.remove("broken");
    let scale = 1;
    for (; scale > SMALLEST; scale *= 0.93) {
      for (const box of boxes) box.style.setProperty("--fit", scale);
      if (!boxes.some(overflows)) break;
    }
    // Only as a last resort is a word broken in two.
    for (const box of boxes) box.classList.toggle("broken", scale <= SMALLEST);
  }
}
