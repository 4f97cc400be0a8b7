// A sound in a bubble: a play button, its shape to seek in, and its length.

import { el } from "./dom.js";
import { icon } from "./icon.js";
import { minutes, word } from "./words.js";

const BARS = 48;
const LONGEST_DRAWN_SECONDS = 301; // drawing decodes the whole sound into memory
const DRAWING_RATE = 8000;
let playing = null;

/** Each bar's loudness, from 0 to 1. */
async function levels(url) {
  const bytes = await (await fetch(url)).arrayBuffer();
  const sound = await new OfflineAudioContext(1, 1, DRAWING_RATE).decodeAudioData(bytes);
  const samples = sound.getChannelData(0);
  const sums = new Array(BARS).fill(0);
  samples.forEach((sample, at) => (sums[Math.floor((at * BARS) / samples.length)] += Math.abs(sample)));
  const loudest = Math.max(...sums) || 1;
  return sums.map((sum) => sum / loudest);
}

export function player({ kind, name, url }) {
  const audio = el("audio", { src: url, preload: "metadata" });
  const button = el("button", { className: "avatar" });
  const bars = Array.from({ length: BARS }, () => el("i"));
  const seek = el("input", { type: "range", step: "any", value: 0, ariaLabel: word("position") });
  const length = el("small");

  function draw() {
    const { currentTime, duration, paused } = audio;
    const action = paused ? "play" : "pause";
    if (button.dataset.action !== action) button.replaceChildren(icon(action));
    button.dataset.action = action;
    button.ariaLabel = paused ? word("play") : word("pause");
    if (!Number.isFinite(duration)) return;
    Object.assign(seek, { max: duration, value: currentTime });
    bars.forEach((bar, at) => bar.classList.toggle("heard", at < (currentTime / duration) * BARS));
    const whole = minutes(Math.max(1, Math.round(duration)));
    length.textContent = currentTime ? `${minutes(currentTime)} / ${whole}` : whole;
  }

  audio.ontimeupdate = audio.onpause = audio.ondurationchange = draw;
  audio.onplay = () => {
    if (playing !== audio) playing?.pause();
    playing = audio;
    draw();
  };
  audio.onended = () => (audio.currentTime = 0);
  audio.onerror = () => {
    button.disabled = seek.disabled = true;
    length.textContent = word("unplayable");
  };
  audio.onloadedmetadata = async () => {
    if (audio.duration > LONGEST_DRAWN_SECONDS) return;
    // A sound that cannot be drawn keeps its flat line.
    const heights = await levels(url).catch(() => []);
    heights.forEach((height, at) => (bars[at].style.height = `${height * 100}%`));
  };
  // Pausing at once rejects play(), and `onerror` tells of real failures.
  button.onclick = () => (audio.paused ? audio.play().catch(draw) : audio.pause());
  seek.oninput = () => (audio.currentTime = seek.valueAsNumber);
  draw();

  const title = kind === "audio" && el("strong", {}, name);
  const track = el("div", {}, title, el("div", { className: "wave" }, ...bars, seek), length);
  return el("div", { className: "player", role: "group", ariaLabel: word(kind) }, button, track, audio);
}
