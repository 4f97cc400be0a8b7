// Toasts and pop-up alerts.

import { $ } from "./dom.js";
import { word } from "./words.js";

const TOAST_MS = 3000; // as on Android
let toastTimer;

export function toast(text) {
  $("#toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(hideToast, TOAST_MS);
}

export function hideToast() {
  $("#toast").textContent = "";
}

/** An alert. `quoted` is shown under the text, with a button to copy it and perhaps to share it. */
export function popup(text, quoted = "", share = null) {
  hideToast();
  $("#popup-text").textContent = text;
  $("#popup blockquote").textContent = quoted;
  $("#popup-copy").hidden = !quoted;
  $("#popup-copy").onclick = () => copy(quoted);
  $("#popup-share").hidden = !share;
  $("#popup-share").onclick = share;
  if (!$("#popup").open) $("#popup").showModal();
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(word("copied"));
  } catch {
    popup(word("copy-by-hand"), text);
  }
}
