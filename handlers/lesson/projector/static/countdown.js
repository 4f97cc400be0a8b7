// The ring that runs down. The bot says how long is left, so this computer's clock may be wrong.

import { $, el, set, svg } from "./dom.js";

const HURRY_SECONDS = 5;
let clock = null;

export function ring(label) {
  const circle = (name) => svg("circle", { class: name, cx: 50, cy: 50, r: 44, pathLength: 1 });
  const face = svg("svg", { viewBox: "0 0 100 100", "aria-hidden": true }, circle("track"), circle("left"));
  return set(el("div.ring", face, el("span")), { role: "timer", "aria-label": label });
}

export function setCountdown(id, countdown) {
  const whole = Math.max(countdown?.left, clock?.id === id ? clock.whole : 1);
  clock = countdown && { ...countdown, id, whole, at: performance.now() };
  draw();
}

function draw() {
  const node = $(".ring");
  if (!clock || !node) return;
  const left = Math.max(0, clock.left - (clock.runs ? (performance.now() - clock.at) / 1000 : 0));
  const seconds = Math.ceil(left);
  const minutes = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  node.lastChild.textContent = seconds > 60 ? minutes : seconds;
  node.classList.toggle("long", seconds > 60);
  node.classList.toggle("hurry", clock.runs && seconds <= HURRY_SECONDS);
  node.style.setProperty("--left", left / clock.whole);
}

setInterval(draw, 100);
