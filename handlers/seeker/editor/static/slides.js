// The introduction: each slide is a few lines, each beside its sprites or a small drawing.

import { picture } from "./art.js";
import { $, html } from "./dom.js";
import { recall, remember } from "./storage.js";
import { say } from "./words.js";

const SLIDES = {
  goal: { take: ["hero-walk", "diamond-1"], lift: ["hero-cheer", "lift"], chart: "chart" },
  dangers: { snake: ["hero-jump", "snake-1"], swords: ["hero-crawl", "swords"], fire: ["hero-wait", "fire-1"] },
  walls: { ice: ["hero-kick", "ice"], climb: ["hero-hang", "wall-solid"], random: ["hero-stand", "wall-maybe"] },
  drawing: { add: "add", link: "link", run: "run" },
  loops: { question: "question", loop: "loop", star: ["hero-cheer", "stars"] },
};
const TITLES = Object.keys(SLIDES);

let shown = 0;

function illustration(art) {
  if (Array.isArray(art)) return picture(...art);
  return Object.assign(new Image(), { src: `static/slide-${art}.svg`, alt: "", className: "sprites" });
}

function turnTo(number) {
  shown = Math.max(0, Math.min(number, TITLES.length - 1));
  const last = shown === TITLES.length - 1;
  $("#slide-title").textContent = say(`slide-${TITLES[shown]}`);
  $("#slide").replaceChildren(
    ...Object.entries(SLIDES[TITLES[shown]]).map(([line, art]) =>
      html("li", {}, illustration(art), say(`tip-${line}`)),
    ),
  );
  $("#slide-number").textContent = `${shown + 1} / ${TITLES.length}`;
  $("#slide-back").disabled = shown === 0;
  $("#slide-on").hidden = last;
  $("#slides-done").hidden = !last;
  if (last || shown === 0 || !$("#slides").contains(document.activeElement)) {
    $(last ? "#slides-done" : "#slide-on").focus();
  }
}

export function showSlides() {
  $("#slides").showModal();
  turnTo(0);
}

export function introduce() {
  if (!recall("introduced")) showSlides();
}

$("#slides").onkeydown = ({ key }) => {
  if (key === "ArrowLeft") turnTo(shown - 1);
  if (key === "ArrowRight") turnTo(shown + 1);
};
$("#slides").onclose = () => remember("introduced", true);
$("#slide-back").onclick = () => turnTo(shown - 1);
$("#slide-on").onclick = () => turnTo(shown + 1);
$("#slides-close").onclick = $("#slides-done").onclick = () => $("#slides").close();
