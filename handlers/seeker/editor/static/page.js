// Opens a map, and joins the chart's editor to saving, checking and running.

import { Failure, post } from "./api.js";
import { loadSprites, picture } from "./art.js";
import { ask } from "./dialogs.js";
import { $, html } from "./dom.js";
import { sendOtherDrafts } from "./drafts.js";
import { explainFaults, offerChain } from "./faults.js";
import { createEditor } from "./grid.js";
import { openPage, query } from "./opening.js";
import { Player } from "./player.js";
import { Saver } from "./saver.js";
import { introduce, showSlides } from "./slides.js";
import { confirmClosing } from "./telegram.js";
import { loadWords, say, words } from "./words.js";
import * as world from "./world.js";

const DRAFTS_RETRY_MS = 5000;

/** The map that a teacher is drawing and came to try. Otherwise the server knows the current map. */
const trial = query.has("drawing") ? query.get("map") : undefined;
let editor, commands, map, saver;
let player = null;
let lit = null;
/** The check, run or change of map that is under way. */
let task = null;
/** The last step of help given for this very chart, while there is a next one. */
let clueStep = 0;
/** Whether the hint speaks of a request that failed. */
let troubled = false;
/** Whether the hint lists changes to make, and so has to outlast the first of them. */
let instructing = false;
let sendingDrafts = null;

/** What par counts. */
const size = (blocks) => blocks.filter(({ command }) => commands[command].shape !== "oval").length;

function tell(text, tone) {
  troubled = instructing = false;
  world.showHint(text, tone);
}

/** Drops the last message for what the chart advises, or else for the map's hint. */
const advise = () => map && !instructing && tell(editor.advice());

/** What was said of a chart is not true of the next. */
function forgetVerdicts() {
  advise();
  world.markCell(null);
  setClueStep(0);
}

function setClueStep(step) {
  clueStep = step;
  $("#clue").textContent = say(step ? "clue-more" : "clue");
}

/** Does one thing at a time, with the chart read-only meanwhile. */
function alone(action) {
  task ??= (async () => {
    const focused = document.activeElement;
    editor.lock(true);
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      tell(say(error.reason), "bad");
      troubled = error.temporary;
    } finally {
      editor.lock(false);
      // Locking disables the button that was pressed, and so takes the focus from it.
      if (document.activeElement === document.body) focused.focus({ preventScroll: true });
    }
  })().finally(() => (task = null));
  return task;
}

function showWork(work) {
  world.showStatus(work);
  world.showSize(size(work.blocks));
  instructing = false;
  forgetVerdicts();
}

function load(work) {
  editor.load(work);
  showWork(work);
}

function keepMine(mine, theirs) {
  const names = [say("keep-mine", size(mine.blocks)), say("keep-theirs", size(theirs.blocks))];
  const sketches = [mine, theirs].map((work, place) =>
    html("div", { role: "group", "aria-label": names[place], tabindex: 0 }, editor.sketch(work)),
  );
  return ask({
    name: "conflict",
    title: say("conflict"),
    lines: [say("conflict-why"), html("div", { class: "sketches" }, ...sketches)],
    choices: names.map((text, place) => ({ text, value: place === 0 })),
    insists: true,
  });
}

async function enter(opened) {
  await world.showMap(opened.map);
  map = opened.map;
  saver = new Saver(map.key, opened.work, {
    keepMine,
    onReplaced: load,
    onSaved(work) {
      editor.setRoutes(work);
      world.showStatus(work);
      if (troubled) advise();
    },
    onState(state) {
      world.showSaving(state);
      confirmClosing(state.unsaved);
    },
  });
  load(opened.work);
  if (saver.unsaved) load({ ...opened.work, blocks: saver.unsaved, links: [], exits: {} });
  sendAll();
}

function sendAll() {
  saver.nudge();
  sendingDrafts ??= sendOtherDrafts(map.key).then((again) => {
    sendingDrafts = null;
    if (again) setTimeout(sendAll, DRAFTS_RETRY_MS);
  });
}

async function stop() {
  if (!player) return;
  player.stop();
  await task;
}

/** Resolves to whether it is another map than the one shown, or its author has changed it. */
async function open(key) {
  await Promise.all([saver.flush(), sendingDrafts]);
  const opened = await post("open", { map: key });
  const same = opened.map.key === map.key;
  if (same && opened.map.version === map.version) return false;
  await enter(opened);
  if (same) tell(say("changed"), "clue");
  return true;
}

/** With no key, goes to the map that the server calls current. */
async function goTo(key) {
  await stop();
  await alone(() => open(key));
}

/** Asks the server about the chart, unless the map has changed: then it shows that, and gives nothing. */
async function submit(request, more) {
  if (map.version !== null && (await open(map.key))) return;
  return saver.submit(request, more);
}

/** Resolves to the pupil's answer: "chain", a mode in which to mend the chart, or nothing. */
function showFaults(faults) {
  const [first] = faults;
  editor.markFaults(faults.map(({ block }) => block).filter((block) => block !== null));
  tell(first.text, "bad");
  return first.kind === "no_link" && editor.chains(first.block) ? offerChain() : explainFaults(faults);
}

/** Has the server check or run the chart, and gives its answer to `ifSound` unless there are faults. */
async function examine(request, ifSound) {
  if (task) return;
  let remedy;
  const outcome = await alone(async () => {
    const answer = await submit(request);
    if (!answer) return;
    if (!answer.faults.length) return ifSound(answer);
    if (answer.hintable) $("#clue").hidden = false;
    remedy = await showFaults(answer.faults);
  });
  if (!remedy) return outcome;
  if (remedy !== "chain") return void editor.setMode(remedy);
  editor.setMode("draw");
  editor.chain();
  return examine(request, ifSound);
}

const check = () => examine("check", () => tell(say("sound"), "good"));

async function giveClue() {
  if (task) return;
  const step = clueStep + 1;
  const clue = await alone(() => submit("hint", { step }));
  if (!clue) return;
  if (clue.block) editor.markFaults([]);
  if (clue.room) editor.makeRoom(clue.room);
  setClueStep(clue.more ? step : 0);
  tell(clue.text, "clue");
  instructing = !clue.more && Boolean(clue.block || clue.room);
  world.markCell(clue.cell);
  if (!clue.room) light(clue.block);
}

function restore() {
  alone(async () => {
    const { work } = await saver.submit("restore");
    editor.adopt(work);
    world.rewind();
    showWork(work);
    tell(say("restored"), "good");
  });
}

function light(block) {
  lit = block;
  editor.light(block);
}

function showStep({ block, event, skipped }) {
  light(block);
  const { command, count } = editor.blocks().find(({ id }) => id === block);
  const answer = event === "yes" || event === "no" ? words[`seeker-${event}`] : "";
  const doing = `${commands[command].label.replace("%s", count)} ${answer}`.trim();
  tell(skipped ? say("skipped", doing) : doing, "doing");
}

/** Resolves to the run if it played to its end. */
async function play(run, paused) {
  player = new Player({ step: showStep, frame: world.showFrame, diamonds: world.showDiamonds }, paused);
  world.rewind();
  world.enlarge(true);
  world.showPlayback(player);
  const ended = await player.play(run);
  player = null;
  world.showPlayback(null);
  world.enlarge(false);
  world.showStatus(run.work);
  light(null);
  if (!ended) {
    tell(say("stopped"));
    return;
  }
  tell(run.ending, run.reached ? "good" : "bad");
  if (!run.reached) editor.markFaults([run.steps.at(-1).block]);
  return run;
}

async function run(paused = false) {
  if (task) return;
  // In link mode, the next two taps would erase a link.
  if (editor.mode() === "link") editor.setMode("draw");
  const played = await examine("run", (answer) => play(answer, paused));
  if (played?.reached) await congratulate(played);
}

async function congratulate({ ending, status, work }) {
  const atPar = map.par && size(work.blocks) <= map.par;
  const passed = status === "passed";
  const lines = [ending];
  if (!passed) lines.push(say("other-branch"));
  else if (map.par) lines.push(atPar ? say("star") : say("over-par", map.par));
  const choices = [{ text: say("stay") }];
  if (!passed) choices.push({ text: say("run-again"), value: run, main: true });
  else if (map.next) choices.push({ text: say("onward"), value: () => goTo(map.next), main: true });
  const chosen = await ask({
    name: "outcome",
    title: passed ? $("#status").textContent : words["seeker-status-one_branch"],
    art: passed ? picture("diamond-1", "hero-cheer", "diamond-2") : picture("hero-stand", "wall-maybe"),
    lines,
    choices,
  });
  chosen?.();
}

function listen() {
  $("#previous").onclick = () => goTo(map.previous);
  $("#next").onclick = () => goTo(map.next);
  $("#reset").onclick = async () => {
    await stop();
    world.rewind();
    tell();
  };
  $("#stop").onclick = stop;
  $("#clue").onclick = giveClue;
  $("#restore").onclick = restore;
  $("#view").onclick = () => {
    world.enlarge();
    light(lit); // back into view
  };
  $("#pause").onclick = () => {
    player.toggle();
    world.showPlayback(player);
  };
  $("#step").onclick = () => {
    if (!player) return run(true);
    player.step();
    world.showPlayback(player);
  };
  $("#help").onclick = () => {
    if (player && !player.paused) $("#pause").click();
    showSlides();
  };
  for (const event of ["online", "pagehide"]) addEventListener(event, sendAll);
  addEventListener("online", () => troubled && advise());
  document.addEventListener("visibilitychange", () => {
    sendAll();
    // The pupil may be back from the chat, where she went on to another map.
    if (!document.hidden && !task && !document.querySelector("dialog[open]")) goTo(trial);
  });
}

async function start() {
  const opened = await post("open", { map: trial });
  if (opened.language !== document.documentElement.lang) await loadWords(opened.language);
  await loadSprites(opened.sprites);
  commands = Object.fromEntries(opened.commands.map((entry) => [entry.command, entry]));
  $("#welcome").hidden = true;
  $("#page").hidden = false;
  editor = createEditor($("#chart"), {
    words,
    commands: opened.commands,
    extents: opened.extents,
    limits: opened.limits,
    onChange(blocks) {
      saver.change(blocks);
      world.showSize(size(blocks));
      forgetVerdicts();
    },
    onCheck: check,
    onRun: () => run(),
    onAdvice: advise,
  });
  world.showPlayback(null);
  await enter(opened);
  listen();
  introduce();
}

openPage(start, (failure) => say(failure.reason));
