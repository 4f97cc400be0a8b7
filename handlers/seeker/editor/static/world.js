// Everything beside the chart: the map, its status, the diamonds, the hint and the run's buttons.

import { loadImage, paint, picture } from "./art.js";
import { $ } from "./dom.js";
import { label, say, words } from "./words.js";

const MOST_GEMS = 4;
let map, background, frame;

const shrinkHint = () => $("#hint").style.removeProperty("--tallest");
matchMedia("(orientation: portrait)").addEventListener("change", shrinkHint);

export async function showMap(opened) {
  background = await loadImage(opened.background);
  map = opened;
  Object.assign($("#map"), { width: map.width, height: map.height });
  $("#title").textContent = $("#title").title = map.title;
  $("#previous").disabled = map.previous === null;
  $("#next").disabled = map.next === null;
  shrinkHint();
  rewind();
}

export function rewind() {
  showFrame(map.frame);
  showDiamonds(0);
  showHint();
}

export function showFrame(shown) {
  frame = shown;
  paint($("#map"), frame, background);
}

/** Rings one cell of the map, or none. The ring goes with the next frame. */
export function markCell(cell) {
  showFrame(frame);
  if (!cell) return;
  const [[left, top], size] = [map.origin, map.tile];
  const pen = Object.assign($("#map").getContext("2d"), { strokeStyle: "#ffd030", lineWidth: 2 });
  pen.strokeRect(left + cell[0] * size, top + cell[1] * size, size, size);
}

export function showDiamonds(taken) {
  const gem = (lit) => picture(lit ? "counter-on" : "counter-off");
  const gems = Array.from({ length: map.diamonds }, (_, number) => gem(number < taken));
  const tooMany = map.diamonds > MOST_GEMS;
  $("#diamonds").replaceChildren(...(tooMany ? [gem(taken), `${taken} / ${map.diamonds}`] : gems));
  label($("#diamonds"), say("diamonds", taken, map.diamonds));
}

/** With no text, the map's own hint. `tone` is "good" or "bad". */
export function showHint(text, tone = "") {
  $("#hint").textContent = text || map.hint || say("how");
  $("#hint").className = tone;
  $("#hint").scrollTop = 0;
  // On a phone the box grows to fit but does not shrink, which would move the grid under a finger.
  if (!$("#page").classList.contains("large")) $("#hint").style.setProperty("--tallest", `${$("#hint").offsetHeight}px`);
}

export function showStatus({ status, star, hintable, restorable }) {
  $("#status").textContent = words[`seeker-status-${status}`] + (star ? " ⭐" : "");
  $("#status").className = status;
  $("#clue").hidden = !hintable;
  $("#restore").hidden = !restorable;
}

export function showSize(size) {
  $("#par").textContent = map.par ? say("size-and-par", size, map.par) : say("size", size);
}

export function showSaving({ unsaved, failure, drafted }) {
  const state = failure ? "unsaved" : unsaved ? "saving" : "saved";
  if ($("#saving").className !== state) $("#saving").textContent = say(state);
  $("#saving").className = state;
  $("#warning").hidden = !failure;
  if (!failure) return;
  const kept = say(drafted ? "draft-kept" : "keep-open");
  const warning = failure.temporary ? `${say(`cause-${failure.reason}`)} ${kept}` : say(failure.reason);
  if ($("#warning").textContent !== warning) $("#warning").textContent = warning;
}

/** `player` is null when nothing plays. */
export function showPlayback(player) {
  $("#page").classList.toggle("running", Boolean(player));
  $("#pause").disabled = $("#stop").disabled = !player;
  $("#pause").classList.toggle("paused", Boolean(player?.paused));
  $("#pause").lastChild.textContent = say(player?.paused ? "resume" : "pause");
}

/** On a phone the map is small while the pupil draws. */
export function enlarge(large) {
  $("#view").setAttribute("aria-pressed", $("#page").classList.toggle("large", large));
}
