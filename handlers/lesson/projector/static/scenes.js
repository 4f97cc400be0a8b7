// What each kind of scene puts in the middle of the page.

import { ring } from "./countdown.js";
import { el, set, svg } from "./dom.js";
import { fit } from "./fit.js";
import { drawing } from "./drawings.js";
import { playButton } from "./sound.js";

const SHAPES = ["M12 2l11 20H1z", "M12 0l12 12-12 12L0 12z", "M12 1a11 11 0 1 0 .01 0z", "M2 2h20v20H2z"];
const STEPS = 3;
const LONG_WORD = 15;
const LONG_OPTION = 80;
const FEW_TILES = 4;
/** Of teams and pupils together, beside an answer. */
const MOST_ROWS = 9;

const fitted = (group, name, ...children) => set(el(name, ...children), { "data-fit": group });
const tinted = (node, team) => (team === null ? node : set(node, { "data-team": team }));
const score = (points) => points.toLocaleString(document.documentElement.lang);

function letters(text, word) {
  const signs = (part) => Array.from(new Intl.Segmenter().segment(part), (it) => it.segment);
  const cell = (sign) => (sign === "_" ? el("span.blank") : el("span", sign));
  const parts = text.split(" ").map((part) => el("div", signs(part).map(cell)));
  const spoken = signs(text).map((sign) => (sign === "_" ? word("blank") : sign));
  return set(fitted("letters", "div.letters", parts), { role: "img", "aria-label": spoken.join(" ") });
}

function picture(scene, word) {
  if (!scene.picture) return null;
  const image = set(el("img.picture"), { src: `picture/${scene.id}`, alt: word("picture") });
  image.onload = fit;
  image.onerror = () => setTimeout(() => image.isConnected && (image.src += ""), 2000);
  return image;
}

function tiles(choices, word) {
  const most = Math.max(1, ...choices.map((choice) => choice.count));
  const tile = ({ text, count, right }, at) => {
    const shape = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: SHAPES[at % SHAPES.length] }));
    const tick = right && set(el("b.tick", "✓"), { role: "img", "aria-label": word("right") });
    const node = el("li", tick || shape, fitted("tiles", "div.text", el("p", text)));
    if (right !== null) node.className = right ? "right" : "wrong";
    if (count !== null) node.append(el("b.count", String(count)));
    node.style.setProperty("--share", count / most);
    return node;
  };
  const list = el("ul.tiles", choices.map(tile));
  const texts = choices.map(({ text }) => text);
  list.classList.toggle("long", texts.flatMap((text) => text.split(" ")).some((part) => part.length > LONG_WORD));
  list.classList.toggle("wordy", texts.some((text) => text.length > LONG_OPTION));
  list.classList.toggle("many", choices.length > FEW_TILES);
  return choices.length > 0 && list;
}

function table(title, places) {
  const row = ({ place, name, points, team }) =>
    tinted(el("li", el("i", String(place)), el("bdi", name), el("b", score(points))), team);
  return places.length > 0 && el("section.table", title && el("h2", title), el("ol", places.map(row)));
}

function steps(title, places) {
  const step = ({ place, name, points, team }, at) =>
    el(
      `li.place-${place}`,
      fitted(`${title}-${at}`, "div.who", el("bdi", name)),
      tinted(el("div.step", el("i", String(place)), el("b", score(points))), team),
    );
  const top = el("ol.steps", places.slice(0, STEPS).map(step));
  return places.length > 0 && el("section.stand", el("h2", title), top, table("", places.slice(STEPS)));
}

function invitation(wayIn, word) {
  if (!wayIn?.code) return null;
  const code = set(el("img"), { src: wayIn.code, alt: word("code") });
  return el("figure.code", code, el("figcaption", wayIn.address.replace("https://", "")));
}

/** A sign's meaning is its code, and dots as small as full stops would not carry. */
const meaning = (text) =>
  /^[.-]+$/.test(text) ? el("p.signs", text.replaceAll(".", "● ").replaceAll("-", "▬ ")) : el("p", text);

const message = (large, small) => fitted("message", "div.message", el("h2", large), el("p", small));

export const SCENES = {
  lobby: (scene, word, wayIn) => [
    invitation(wayIn, word),
    message(word(wayIn?.code ? "scan" : "open-chat"), word("waiting")),
  ],

  teams(scene, word, wayIn) {
    const card = ({ name, members }, team) => {
      const names = members ? el("p", members) : el("p.nobody", word("nobody-yet"));
      return tinted(el("li", el("h2", name), fitted(`members-${team}`, "div.members", names)), team);
    };
    const side = [scene.prompt && el("p", scene.prompt), invitation(wayIn, word)].filter(Boolean);
    return [el("ul.lineups", scene.lineups.map(card)), side.length > 0 && el("div.side", side)];
  },

  question(scene, word) {
    // With a built-in category, that is the clue.
    const clue = scene.clue || scene.prompt || scene.label || scene.title;
    const text = fitted("clue", "div.text", el("h2", clue), scene.clue && scene.prompt && el("p", scene.prompt));
    const card = el("div.card", picture(scene, word), text, scene.sound && playButton(word));
    const sheet = el("div.sheet", card, tiles(scene.choices, word));
    return [scene.countdown && ring(word("time")), sheet, scene.letters && letters(scene.letters, word)];
  },

  answer(scene, word) {
    // The tiles tell the answer to a teacher's own question, so the card is left to the rest.
    const own = scene.question && fitted("clue", "div.text.own", el("h2", scene.question), scene.clue && el("p", scene.clue));
    const text = own || fitted("clue", "div.text", el("h2", scene.word), scene.clue && meaning(scene.clue));
    const leaders = scene.pupils.slice(0, MOST_ROWS - scene.teams.length);
    const tables = [table(word("teams"), scene.teams), table(word("leaders"), leaders)].filter(Boolean);
    return [
      el("div.told.sheet", el("div.card", picture(scene, word), text), tiles(scene.choices, word)),
      tables.length > 0 && fitted("tables", "div.tables", tables),
    ];
  },

  podium: (scene, word) => [
    steps(word("teams"), scene.teams),
    steps(word("podium"), scene.pupils),
    scene.teams.length + scene.pupils.length === 0 && message(word("nobody"), ""),
  ],

  round(scene, word) {
    const { name, wrong } = scene.drawing;
    const misses = wrong && el("div.misses", el("h2", word("wrong")), el("p", [...wrong].join(" ")));
    const told = [scene.prompt, scene.clue].filter(Boolean).map((line) => el("p", line));
    const clue = told.length > 0 && el("div.card", fitted("clue", "div.text", told));
    const beside = (clue || misses) && el("div.beside", clue, misses);
    return [el("div.above", drawing(scene.drawing, word(name)), beside), letters(scene.letters, word)];
  },

  gone: (scene, word) => [message(word("gone"), word("gone-how"))],
};
