// Asks what to show, again and again, and shows it. So a restart of the bot needs no care here.

import { setCountdown } from "./countdown.js";
import { $, el } from "./dom.js";
import { fit } from "./fit.js";
import { startPages } from "./pages.js";
import { SCENES } from "./scenes.js";
import { follow } from "./sound.js";

const PAUSE_MS = 300;
const PATIENCE_MS = 4000;
const FAILURES_UNTOLD = 2;

let words = {};
let drawn = "";
let wayIn = null;
const word = (name) => words[`screen-page-${name}`] ?? "…";

async function ask(address) {
  const answer = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!answer.ok && answer.status !== 404) throw new Error(answer.statusText);
  return answer.json();
}

/** A name that is there already stays, so that only a new one pops in. */
function drawNames(names) {
  const list = $("#names");
  const old = [...list.children];
  const nodes = names.map(({ name, note }) => {
    const at = old.findIndex((node) => node.textContent === name + note);
    return at < 0 ? el("li", el("bdi", name), note && el("b", note)) : old.splice(at, 1)[0];
  });
  for (const node of old) node.remove();
  nodes.forEach((node, at) => list.children[at] === node || list.insertBefore(node, list.children[at]));
}

function show(scene) {
  const { countdown, status, names, ...rest } = scene;
  words = scene.words;
  $("#status").textContent = status;
  drawNames(names);
  const now = JSON.stringify([rest, wayIn, !countdown]);
  if (now !== drawn) {
    const heading = [scene.title, scene.label].filter(Boolean).join(" · ") || word("name");
    const isNew = $("main").dataset.scene !== scene.kind + scene.id;
    drawn = now;
    document.documentElement.lang = scene.language;
    document.title = $("h1").textContent = heading;
    document.body.className = scene.kind;
    $("#place").textContent = scene.place;
    $("#full").ariaLabel = $("#full").title = word("full");
    $("#full").hidden = !document.fullscreenEnabled;
    $("main").dataset.scene = scene.kind + scene.id;
    $("main").className = isNew ? "new" : "";
    $("main").replaceChildren(...SCENES[scene.kind](scene, word, wayIn).filter(Boolean));
    if (isNew) startPages(word("page"));
    fit();
  }
  setCountdown(scene.id, countdown);
  follow(scene);
}

function tell(text) {
  if ($("#notice").textContent !== text) $("#notice").textContent = text;
}

/** On its own, as Telegram may be slow to say, and the game must not wait for that. */
async function findWayIn() {
  if (document.body.className === "gone") return;
  wayIn = await ask("join").catch(() => wayIn);
  setTimeout(findWayIn, wayIn ? 60_000 : 3000);
}

async function watch() {
  for (let failures = 0; ; ) {
    const scene = await ask(`state?language=${navigator.language}`).catch(() => null);
    failures = scene ? 0 : failures + 1;
    if (scene) {
      show(scene);
      tell(scene.paused ? word("paused") : "");
      if (scene.kind === "gone") return;
    } else if (failures > FAILURES_UNTOLD) {
      tell(word("offline"));
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}

$("#full").onclick = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
addEventListener("resize", fit);
findWayIn();
watch();
