// The message box, with its command menu, reply and attachment.

import { send, sendCommand } from "./actions.js";
import { $, el, redraw } from "./dom.js";
import { summary } from "./entities.js";
import { popup } from "./popups.js";
import { canPost, commandsFor, openChat, seat, senderName, spoken } from "./state.js";
import { fileSize, language, word } from "./words.js";

const MAX_FILE_BYTES = 20_000_000;
const MAX_TEXT = 4096;
const MAX_CAPTION = 1024;

const box = $("#text");
const drafts = new Map();
let menu = { open: false, dismissed: false, selected: 0 };

/** Each person has a draft in each chat. */
function draft() {
  const key = seat(openChat());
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

/** The whole menu when it was opened; otherwise the commands that begin with what is typed. */
function offered() {
  const commands = commandsFor(openChat(), language());
  if (menu.open) return commands;
  const typed = draft().text.toLowerCase().match(/^\/(\w*)$/)?.[1];
  if (typed === undefined || menu.dismissed) return [];
  const isTyped = (entry) => entry.command === typed;
  return commands
    .filter((entry) => entry.command.startsWith(typed))
    .sort((a, b) => isTyped(b) - isTyped(a));
}

function choose({ command }) {
  if (menu.open && draft().text.trim()) {
    edit({});
    sendCommand(`/${command}`);
  } else {
    edit({ text: `/${command}` });
    submit();
  }
}

async function submit() {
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
      el("strong", {}, `/${entry.command}`),
      el("span", {}, entry.description),
    );
  $("#commands").hidden = !commands.length;
  $("#menu").hidden = !commandsFor(openChat(), language()).length;
  $("#menu").ariaExpanded = String(commands.length > 0);
  redraw($("#commands"), [commands, menu.selected], () => commands.map(option));
  if (commands.length) box.setAttribute("aria-activedescendant", `command-${menu.selected}`);
  else box.removeAttribute("aria-activedescendant");
}

function drawExtra(node, lines) {
  node.hidden = !lines;
  redraw(node.querySelector("div"), lines, () =>
    lines ? [el("strong", {}, lines[0]), el("span", {}, lines[1])] : [],
  );
}

export function drawComposer() {
  const chat = openChat();
  const { text, replyTo, file } = draft();
  const unstarted = chat.kind === "private" && !spoken(chat).length;
  $("#start").hidden = !unstarted;
  $("#read-only").hidden = canPost(chat);
  $("#composer").hidden = unstarted || !canPost(chat);
  if (box.value !== text) box.value = text;
  box.rows = text.split("\n").length; // for browsers without field-sizing
  $("#send").classList.toggle("ready", Boolean(text.trim() || file));
  drawExtra($("#replying"), replyTo && [senderName(chat, replyTo), summary(replyTo)]);
  drawExtra($("#attaching"), file && [file.name, fileSize(file.size)]);
  drawMenu();
}

function onKey(event) {
  if (event.isComposing) return;
  const commands = offered();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Enter" && !event.shiftKey) {
    if (commands.length) choose(commands[menu.selected]);
    else submit();
  } else if (event.key === "Escape") {
    edit(commands.length ? {} : { replyTo: null }, { dismissed: true });
  } else if (event.key === "Tab" && !event.shiftKey && commands.length && !menu.open) {
    edit({ text: `/${commands[menu.selected].command} ` });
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
