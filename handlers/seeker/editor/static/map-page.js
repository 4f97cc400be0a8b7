// The page where a teacher draws a map: joins the board and the fields to undo, saving and playing.

import { Failure, post } from "./api.js";
import { ask } from "./dialogs.js";
import { $, html } from "./dom.js";
import { loadArt, paintMap } from "./map-art.js";
import { createBoard, showBoard, showTip } from "./map-board.js";
import { asText } from "./map-plan.js";
import { MapSaver } from "./map-saver.js";
import { openPage, query } from "./opening.js";
import { confirmClosing } from "./telegram.js";
import { say } from "./words.js";

const FIELDS = ["title", "hint", "par"];
const MOST_UNDONE = 200;
const key = query.get("map");
const past = [];
const future = [];
/** {title, hint, par, lines}. It is replaced, never changed. */
let map;
let saver, lastGesture;
let busy = false;
let reviewing = false;

const explain = (failure) => say(failure.status === 401 ? "map-expired" : failure.reason);

function show(shown) {
  map = shown;
  showBoard(map.lines);
  for (const name of FIELDS) {
    if ($(`#map-${name}`).value !== map[name]) $(`#map-${name}`).value = map[name];
  }
  // Not `disabled`, which would drop the keyboard's focus.
  $("#undo").setAttribute("aria-disabled", !past.length);
  $("#redo").setAttribute("aria-disabled", !future.length);
}

function change(parts, gesture) {
  const next = { ...map, ...parts };
  if (JSON.stringify(next) === JSON.stringify(map)) return;
  if (!gesture || gesture !== lastGesture) past.push(map);
  if (past.length > MOST_UNDONE) past.shift();
  lastGesture = gesture;
  future.length = 0;
  show(next);
  saver.change(map);
}

function travel(from, to) {
  if (!from.length) return;
  lastGesture = null;
  to.push(map);
  show(from.pop());
  saver.change(map);
}

function showSaving({ unsaved, trouble, copied }) {
  const state = trouble ? "unsaved" : unsaved ? "saving" : "saved";
  $("#kept").textContent = say(state);
  $("#kept").className = state;
  confirmClosing(unsaved);
  let text = trouble ?? "";
  if (trouble instanceof Failure) {
    text = trouble.temporary ? say(`map-${trouble.status ? "busy" : "offline"}`) : explain(trouble);
    if (trouble.status !== 404) text += ` ${say(copied ? "map-copied" : "map-keep-open")}`;
  }
  if ($("#unsaved").textContent !== text) $("#unsaved").textContent = text;
  $("#unsaved").hidden = !trouble;
  // What was said of the map before this change may be untrue now.
  if (unsaved) $("#verdict").className = "outdated";
}

async function review() {
  if (reviewing) return;
  reviewing = true;
  const asked = map;
  const { said, ready } = await post("map/review", { map: key }).catch((error) => ({ said: [explain(error)] }));
  reviewing = false;
  if (saver.unsaved) return;
  if (asked !== map) return review();
  $("#verdict").replaceChildren(...said.map((line) => html("p", {}, line)));
  $("#verdict").className = ready ? "good" : "";
}

async function keepMine(theirs) {
  const art = html("canvas", { role: "img", "aria-label": say("map-keep-theirs"), class: "theirs" });
  paintMap(art, theirs.lines);
  const mine = await ask({
    name: "map-conflict",
    title: say("map-conflict"),
    art,
    lines: [say("map-conflict-why")],
    choices: [
      { text: say("map-keep-mine"), value: true },
      { text: say("map-keep-theirs"), value: false },
    ],
    insists: true,
  });
  past.push(mine ? theirs : map);
  lastGesture = null;
  show(mine ? map : theirs);
  return mine;
}

/** For what needs the server to have the map. A second tap meanwhile does nothing. */
async function whenSaved(action) {
  if (busy) return;
  busy = true;
  try {
    if (await saver.flush()) await action();
    else showTip($("#unsaved").textContent, "bad");
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    showTip(explain(error), "bad");
  } finally {
    busy = false;
  }
}

async function play() {
  const { draft } = await post("map/play", { map: key });
  const address = new URLSearchParams({ map: draft, language: document.documentElement.lang, drawing: key });
  location.assign(`./?${address}${location.hash}`);
}

async function finish() {
  await post("map/finish", { map: key });
  const app = window.Telegram?.WebApp;
  const leave = await ask({
    name: "map-finished",
    title: say("map-sent"),
    lines: [say("map-sent-how")],
    choices: [{ text: say("map-go-on"), main: !app }, ...(app ? [{ text: say("map-to-chat"), value: true, main: true }] : [])],
  });
  if (leave) app.close();
}

function showText() {
  $("#source").value = asText(map);
  $("#text-fault").textContent = "";
  $("#text").showModal();
}

async function useText() {
  const read = await post("map/read", { text: $("#source").value }).catch((error) => ({ refused: explain(error) }));
  $("#text-fault").textContent = read.refused ?? "";
  if (read.refused) return;
  change(read.map);
  $("#text").close();
}

function onKey(event) {
  if (!(event.ctrlKey || event.metaKey) || event.target.matches("dialog *, #about :is(input, textarea)")) return;
  if (event.code === "KeyZ" && !event.shiftKey) travel(past, future);
  else if (event.code === "KeyZ" || event.code === "KeyY") travel(future, past);
  else return;
  event.preventDefault();
}

function listen(limits) {
  for (const name of FIELDS) {
    const field = $(`#map-${name}`);
    field.oninput = () => change({ [name]: field.value }, field);
  }
  $("#map-title").maxLength = limits.title;
  $("#map-hint").maxLength = limits.hint;
  $("#undo").onclick = () => travel(past, future);
  $("#redo").onclick = () => travel(future, past);
  $("#play").onclick = () => whenSaved(play);
  $("#finish").onclick = () => whenSaved(finish);
  $("#as-text").onclick = showText;
  $("#text-use").onclick = useText;
  $("#text-close").onclick = () => $("#text").close();
  addEventListener("keydown", onKey);
  addEventListener("online", () => saver.flush().then((saved) => saved && review()));
  document.addEventListener("visibilitychange", () => saver.flush());
}

async function start() {
  const opened = await post("map/open", { map: key });
  await loadArt(opened.art);
  createBoard((lines, gesture) => change({ lines }, gesture));
  saver = new MapSaver(key, opened.revision, { keepMine, onState: showSaving, onSaved: review });
  show(saver.unsaved ?? opened.map);
  listen(opened.limits);
  if (opened.shared) showTip(say("map-is-shared"));
  $("#welcome").hidden = true;
  $("#studio").hidden = false;
  if (!saver.unsaved) review();
  saver.flush();
}

openPage(start, (failure) => (failure.status === 400 ? say("no-map") : explain(failure)));
