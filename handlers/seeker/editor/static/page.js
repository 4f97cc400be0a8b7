// Opens a map, and joins the chart's editor to saving, checking and running.

import { Failure, post } from "./api.js";
import { loadSprites, picture } from "./art.js";
import { ask } from "./dialogs.js";
import { $ } from "./dom.js";
import { createEditor } from "./grid.js";
import { Player } from "./player.js";
import { Saver } from "./saver.js";
import { introduce, showSlides } from "./slides.js";
import { confirmClosing, greetTelegram, initData, user } from "./telegram.js";
import { loadWords, say, words } from "./words.js";
import * as world from "./world.js";

const address = new URL(location);
let editor, commands, map, saver;
let player = null;
let lit = null;
/** The check, run or change of map that is under way. */
let task = null;

/** What par counts. */
const size = (blocks) => blocks.filter(({ command }) => commands[command].shape !== "oval").length;

/** Does one thing at a time, with the chart read-only meanwhile. */
function alone(action) {
  task ??= (async () => {
    editor.lock(true);
    try {
      return await action();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      world.showHint(say(error.reason), "bad");
    } finally {
      editor.lock(false);
    }
  })().finally(() => (task = null));
  return task;
}

function load(work) {
  editor.load(work);
  world.showStatus(work);
  world.showSize(size(work.blocks));
}

function keepMine(mine, theirs) {
  return ask({
    name: "conflict",
    title: say("conflict"),
    lines: [say("conflict-why")],
    choices: [
      { text: say("keep-mine", size(mine)), value: true },
      { text: say("keep-theirs", size(theirs)), value: false },
    ],
    insists: true,
  });
}

async function enter(opened) {
  await world.showMap(opened.map);
  map = opened.map;
  address.searchParams.set("map", map.key);
  history.replaceState(null, "", address);
  saver = new Saver(map.key, opened.work, {
    keepMine,
    onReplaced: load,
    onSaved(work) {
      editor.setRoutes(work);
      world.showStatus(work);
    },
    onState(state) {
      world.showSaving(state);
      confirmClosing(state.unsaved);
    },
  });
  load(opened.work);
  if (saver.unsaved) load({ ...opened.work, blocks: saver.unsaved, links: [], exits: {} });
  saver.nudge();
}

async function stop() {
  if (!player) return;
  player.stop();
  await task;
}

async function goTo(key) {
  await stop();
  await alone(async () => {
    await saver.flush();
    await enter(await post("open", { map: key }));
  });
}

async function showFaults(faults) {
  editor.markFaults(faults.map(({ block }) => block).filter((block) => block !== null));
  if (!faults.length) return;
  world.showHint(faults[0].text, "bad");
  await ask({
    name: "faults",
    title: say("faults"),
    lines: [...new Set(faults.map(({ text }) => text))],
    choices: [{ text: say("mend"), main: true }],
  });
}

function check() {
  alone(async () => {
    const { faults } = await saver.submit("check");
    if (!faults.length) world.showHint(say("sound"), "good");
    await showFaults(faults);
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
  world.showHint(skipped ? say("skipped", doing) : doing, "doing");
}

/** Resolves to the run if it played to its end. */
async function play(paused) {
  const run = await saver.submit("run");
  await showFaults(run.faults);
  if (run.faults.length) return;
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
    world.showHint(say("stopped"));
    return;
  }
  world.showHint(run.ending, run.reached ? "good" : "bad");
  if (!run.reached) editor.markFaults([run.steps.at(-1).block]);
  return run;
}

async function run(paused = false) {
  if (task) return;
  const played = await alone(() => play(paused));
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
    title: passed ? $("status").textContent : words["seeker-status-one_branch"],
    art: passed ? picture("diamond-1", "hero-cheer", "diamond-2") : picture("hero-stand", "wall-maybe"),
    lines,
    choices,
  });
  chosen?.();
}

function listen() {
  $("previous").onclick = () => goTo(map.previous);
  $("next").onclick = () => goTo(map.next);
  $("reset").onclick = () => stop().then(world.rewind);
  $("stop").onclick = stop;
  $("view").onclick = () => {
    world.enlarge();
    light(lit); // back into view
  };
  $("pause").onclick = () => {
    player.toggle();
    world.showPlayback(player);
  };
  $("step").onclick = () => {
    if (!player) return run(true);
    player.step();
    world.showPlayback(player);
  };
  $("help").onclick = () => {
    if (player && !player.paused) $("pause").click();
    showSlides();
  };
  for (const event of ["online", "pagehide"]) addEventListener(event, () => saver.nudge());
  document.addEventListener("visibilitychange", () => saver.nudge());
}

async function openFirst() {
  const key = address.searchParams.get("map");
  try {
    return await post("open", key ? { map: key } : {});
  } catch (error) {
    if (error.status !== 404) throw error;
    return { ...(await post("open", {})), gone: true };
  }
}

async function start() {
  await loadWords(address.searchParams.get("language") || user.language_code || navigator.language);
  if (!initData) throw new Failure(401);
  const opened = await openFirst();
  if (opened.language !== document.documentElement.lang) await loadWords(opened.language);
  await loadSprites(opened.sprites);
  commands = Object.fromEntries(opened.commands.map((entry) => [entry.command, entry]));
  $("welcome").hidden = true;
  $("page").hidden = false;
  editor = createEditor($("chart"), {
    words,
    commands: opened.commands,
    extents: opened.extents,
    limits: opened.limits,
    onChange(blocks) {
      saver.change(blocks);
      world.showSize(size(blocks));
    },
    onCheck: check,
    onRun: () => run(),
    onHint: (text) => map && world.showHint(text),
  });
  world.showPlayback(null);
  await enter(opened);
  if (opened.gone) world.showHint(say("no-map"), "bad");
  listen();
  introduce();
}

greetTelegram();
start().catch((error) => {
  if (!(error instanceof Failure)) throw error;
  // If even the words did not arrive, the button's sign has to do.
  if (words["editor-retry"]) {
    $("trouble").textContent = say(error.reason);
    $("retry").textContent = say("retry");
  }
  $("retry").hidden = !error.temporary;
  $("retry").onclick = () => location.reload();
});
