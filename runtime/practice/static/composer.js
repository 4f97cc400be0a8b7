// The message box, with its command menu, inline results, reply, attachment and microphone.

import { follow, send, sendCommand, sendResult } from "./actions.js";
import { $, el } from "./dom.js";
import { redraw } from "./redraw.js";
import { summary } from "./entities.js";
import { ask, drawInlineHeading, isAsking, results } from "./inline.js";
import { popup } from "./popups.js";
import { microphoneTrouble, record } from "./recorder.js";
import { canPost, commandsFor, openChat, openSeat, senderName, world } from "./state.js";
import { fileSize, minutes, word } from "./words.js";

const MAX_FILE_BYTES = 20_000_000;
const MAX_TEXT = 4096;
const MAX_CAPTION = 1024;

const box = $("#text");
const drafts = new Map();
let menu = { open: false, dismissed: false, selected: 0 };
let recording = null; // the recorder, and the draft that it is for

/** Each person has a draft in each chat and thread. */
function draft() {
  const key = openSeat();
  if (!drafts.has(key)) drafts.set(key, { text: "", replyTo: null, file: null });
  return drafts.get(key);
}

function edit(change, menuChange = {}) {
  Object.assign(draft(), change);
  menu = { open: false, dismissed: false, selected: 0, ...menuChange };
  drawComposer();
}

export function replyTo(message) {
  edit({ replyTo: message });
  box.focus();
}

export function startInline(query) {
  if (!canPost(openChat())) return popup(word("read-only"));
  edit({ text: `@${world.bot.username} ${query}` });
  box.focus();
}

/** The whole menu when it was opened; otherwise what fits the text: results, the bot or commands. */
function offered() {
  const commands = commandsFor(openChat());
  if (menu.open) return commands;
  if (menu.dismissed) return [];
  if (isAsking()) return results();
  const text = draft().text.toLowerCase();
  const mention = `@${world.bot.username}`;
  if (text && mention.startsWith(text)) return [{ mention, description: world.bot.name }];
  const typed = text.match(/^\/(\w*)$/)?.[1];
  if (typed === undefined) return [];
  const isTyped = (entry) => entry.command === typed;
  return commands
    .filter((entry) => entry.command.startsWith(typed))
    .sort((a, b) => isTyped(b) - isTyped(a));
}

async function chooseResult(result) {
  const kept = draft();
  const { text, replyTo } = kept;
  edit({ text: "", replyTo: null });
  if (await sendResult(result, replyTo)) return;
  Object.assign(kept, { text: kept.text || text, replyTo });
  drawComposer();
}

function pressInlineButton({ start_parameter: payload }) {
  if (!payload) return popup(word("telegram-only"));
  edit({ text: "" });
  follow(`https://t.me/${world.bot.username}?start=${payload}`);
}

function choose(entry) {
  const { command } = entry;
  if (entry.query) {
    chooseResult(entry);
  } else if (entry.mention) {
    startInline("");
  } else if (menu.open && draft().text.trim()) {
    edit({});
    sendCommand(`/${command}`);
  } else {
    edit({ text: `/${command}` });
    submit();
  }
}

async function startRecording() {
  const kept = draft();
  $("#record").disabled = true;
  try {
    const onFull = () => {
      keepRecording();
      popup(word("recording-full"));
    };
    recording = { kept, recorder: await record({ onSecond: drawComposer, onFull }) };
    drawComposer();
    $("#send").focus();
  } catch (error) {
    popup(microphoneTrouble(error));
  }
  $("#record").disabled = false;
}

/** Ends the recording, if there is one, and attaches it to the draft that it was begun in. */
function keepRecording() {
  if (!recording) return;
  recording.kept.file = recording.recorder.stop();
  recording = null;
  drawComposer();
}

async function submit() {
  keepRecording();
  const kept = draft();
  const { text, replyTo, file } = kept;
  if (!text.trim() && !file) return;
  if ([...text.trim()].length > (file ? MAX_CAPTION : MAX_TEXT)) return popup(word("text-too-long"));
  edit({ text: "", replyTo: null, file: null });
  if (await send(text.trim(), { replyTo, file })) return;
  Object.assign(kept, { text: [text, kept.text].filter(Boolean).join("\n"), replyTo, file });
  drawComposer();
}

function drawMenu() {
  const commands = offered();
  const option = (entry, index) =>
    el(
      "div",
      {
        id: `command-${index}`,
        role: "option",
        ariaSelected: String(index === menu.selected),
        onclick: () => choose(entry),
      },
      el("strong", {}, entry.title ?? entry.mention ?? `/${entry.command}`),
      el("span", {}, entry.description),
    );
  $("#commands").hidden = !commands.length;
  $("#commands").classList.toggle("results", isAsking() && !menu.open);
  $("#commands").ariaLabel = isAsking() && !menu.open ? word("inline-results") : word("commands");
  $("#menu").hidden = !commandsFor(openChat()).length;
  $("#menu").ariaExpanded = String(commands.length > 0);
  redraw($("#commands"), [commands, menu.selected], () => commands.map(option));
  if (commands.length) box.setAttribute("aria-activedescendant", `command-${menu.selected}`);
  else box.removeAttribute("aria-activedescendant");
}

function describe({ name, size, recorded }) {
  return recorded ? [word("voice"), minutes(recorded)] : [name, fileSize(size)];
}

function drawExtra(node, lines) {
  node.hidden = !lines;
  redraw(node.querySelector("div"), lines, () =>
    lines ? [el("strong", {}, lines[0]), el("span", {}, lines[1])] : [],
  );
}

export function drawComposer() {
  if (recording && recording.kept !== draft()) keepRecording();
  const chat = openChat();
  const { text, replyTo, file } = draft();
  const unstarted = chat.kind === "private" && !chat.messages.length;
  $("#start").hidden = !unstarted;
  $("#read-only").hidden = canPost(chat);
  $("#composer").hidden = unstarted || !canPost(chat);
  if (box.value !== text) box.value = text;
  box.rows = text.split("\n").length; // for browsers without field-sizing
  const ready = Boolean(text.trim() || file || recording);
  $("#send").hidden = !ready;
  $("#record").hidden = ready;
  $("#attach").hidden = Boolean(recording);
  drawExtra($("#recording"), recording && [word("recording"), minutes(recording.recorder.seconds())]);
  drawExtra($("#replying"), replyTo && [senderName(chat, replyTo), summary(replyTo)]);
  drawExtra($("#attaching"), file && describe(file));
  ask(menu.dismissed ? "" : text, drawComposer);
  drawInlineHeading(pressInlineButton);
  drawMenu();
}

function onKey(event) {
  if (event.isComposing) return;
  const commands = offered();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Enter" && !event.shiftKey) {
    if (commands.length) choose(commands[menu.selected]);
    else if (!isAsking()) submit(); // a hasty Enter must not send the question itself
  } else if (event.key === "Escape") {
    edit(commands.length || isAsking() ? {} : { replyTo: null }, { dismissed: true });
  } else if (event.key === "Tab" && !event.shiftKey && commands.length && !menu.open && !isAsking()) {
    const { mention, command } = commands[menu.selected];
    edit({ text: `${mention ?? `/${command}`} ` });
  } else if (step && commands.length) {
    edit({}, { ...menu, selected: (menu.selected + step + commands.length) % commands.length });
    $("#commands [aria-selected=true]").scrollIntoView({ block: "nearest" });
  } else {
    return;
  }
  event.preventDefault();
}

box.onkeydown = onKey;
box.oninput = () => edit({ text: box.value });
$("#composer").onsubmit = (event) => {
  event.preventDefault();
  submit();
  box.focus();
};
$("#start").onclick = () => sendCommand("/start");
$("#menu").onclick = () => {
  edit({}, offered().length ? { dismissed: true } : { open: true });
  box.focus();
};
$("#history").addEventListener("pointerdown", () => menu.open && edit({}));
addEventListener("moved", () => (menu = { open: false, dismissed: false, selected: 0 }));
$("#replying button").onclick = () => edit({ replyTo: null });
$("#attaching button").onclick = () => edit({ file: null });
$("#record").onclick = startRecording;
$("#recording button").onclick = () => {
  keepRecording();
  edit({ file: null });
};
$("#attach").onclick = () => $("#file").click();
$("#file").onchange = ({ target }) => {
  const [file] = target.files;
  target.value = "";
  if (!file) return;
  if (file.size > MAX_FILE_BYTES) return popup(word("file-too-large"));
  if (!file.size) return popup(word("file-empty"));
  edit({ file });
  box.focus();
};
