// Plays a question aloud. A browser allows that after one press, and later ones play by themselves.

import { el } from "./dom.js";

let context = null;
let source = null;
let current = null;
let played = null;
let failed = () => {};

function stop() {
  source?.stop();
  source = null;
}

async function play() {
  const id = (played = current);
  try {
    const answer = await fetch(`sound/${id}`);
    const buffer = await context.decodeAudioData(await answer.arrayBuffer());
    if (id !== current) return;
    stop();
    source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  } catch {
    if (id === current) failed();
  }
}

export function playButton(word) {
  const button = el("button.play", `▶ ${word("play")}`);
  failed = () => (button.textContent = `▶ ${word("no-sound")}`);
  button.onclick = () => {
    button.textContent = `▶ ${word("play")}`;
    context ??= new AudioContext();
    context.resume();
    play();
  };
  return button;
}

export function follow(scene) {
  const id = scene.sound ? scene.id : null;
  if (id !== current) stop();
  current = id;
  if (context && id && id !== played && (!scene.countdown || scene.countdown.runs)) play();
}
