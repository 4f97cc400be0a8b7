// Everything beside the chart: the map, its status, the diamonds, the hint and the run's buttons.

import { loadImage, paint, picture } from "./art.js";
import { $ } from "./dom.js";
import { label, say, words } from "./words.js";

const MOST_GEMS = 4;
let map, background;

export async function showMap(opened) {
  background = await loadImage(opened.background);
  map = opened;
  Object.assign($("map"), { width: map.width, height: map.height });
  $("title").textContent = $("title").title = map.title;
  $("previous").disabled = map.previous === null;
  $("next").disabled = map.next === null;
  rewind();
}

export function rewind() {
  showFrame(map.frame);
  showDiamonds(0);
  showHint();
}

export function showFrame(frame) {
  paint($("map"), frame, background);
}

export function showDiamonds(taken) {
  const gem = (lit) => picture(lit ? "counter-on" : "counter-off");
  const gems = Array.from({ length: map.diamonds }, (_, number) => gem(number < taken));
  const tooMany = map.diamonds > MOST_GEMS;
  $("diamonds").replaceChildren(...(tooMany ? [gem(taken), `${taken} / ${map.diamonds}`] : gems));
  label($("diamonds"), say("diamonds", taken, map.diamonds));
}

/** With no text, the map's own hint. `tone` is "good" or "bad". */
export function showHint(text, tone = "") {
  $("hint").textContent = text || map.hint || say("how");
  $("hint").className = tone;
  $("hint").scrollTop = 0;
}

export function showStatus({ status, star }) {
  $("status").textContent = words[`seeker-status-${status}`] + (star ? " ⭐" : "");
  $("status").className = status;
}

export function showSize(size) {
  $("par").textContent = map.par ? say("size-and-par", size, map.par) : say("size", size);
}

export function showSaving({ unsaved, failure, drafted }) {
  const state = failure ? "unsaved" : unsaved ? "saving" : "saved";
  if ($("saving").className !== state) $("saving").textContent = say(state);
  $("saving").className = state;
  $("warning").hidden = !failure;
  if (!failure) return;
  const warning = failure.temporary ? say(drafted ? "draft-kept" : "keep-open") : say(failure.reason);
  if ($("warning").textContent !== warning) $("warning").textContent = warning;
}

/** `player` is null when nothing plays. */
export function showPlayback(player) {
  $("page").classList.toggle("running", Boolean(player));
  $("pause").disabled = $("stop").disabled = !player;
  $("pause").classList.toggle("paused", Boolean(player?.paused));
  $("pause").lastChild.textContent = say(player?.paused ? "resume" : "pause");
}

/** On a phone the map is small while the pupil draws. */
export function enlarge(large) {
  $("view").setAttribute("aria-pressed", $("page").classList.toggle("large", large));
}
