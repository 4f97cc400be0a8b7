// What a person can do: go to a chat, send, tap a button, follow a link.

import { popup, toast } from "./popups.js";
import { post } from "./server.js";
import { commandsFor, me, myChats, openChat, privateChat, tab, world } from "./state.js";
import { word } from "./words.js";

/** Changes who or where this tab is. */
export function go(change) {
  Object.assign(tab, "chat" in change && { thread: null }, change);
  dispatchEvent(new Event("moved"));
}

/** Privacy mode may keep a group's bare /command from the bot, so known ones get its name. */
function addressed(chat, text) {
  if (chat.kind !== "group") return text;
  const known = commandsFor(chat).map((entry) => entry.command);
  return text.replace(/^\/(\w+)(?=\s|$)/, (typed, name) =>
    known.includes(name.toLowerCase()) ? `${typed}@${world.bot.username}` : typed,
  );
}

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    const { name, type: mime, recorded } = file;
    reader.onload = () => resolve({ name, mime, recorded, data: reader.result.split(",").at(-1) });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

const writing = (replyTo) => ({
  person: me().id,
  chat: openChat().id,
  thread: tab.thread,
  reply_to: replyTo?.id,
});

let lastSend = Promise.resolve();

/** Resolves to whether the message went. Messages go one at a time, to keep their order. */
export function send(text, { replyTo, file } = {}) {
  const body = { ...writing(replyTo), text: addressed(openChat(), text) };
  dispatchEvent(new Event("sending"));
  lastSend = lastSend
    .then(async () => post("send", { ...body, file: file && (await encoded(file)) }))
    .catch((unreadable) => popup(`${word("refused")}\n${unreadable.message}`));
  return lastSend.then(Boolean);
}

/** Sends one of the bot's inline results, and resolves to whether it went. */
export function sendResult({ query, index }, replyTo) {
  const body = { ...writing(replyTo), query, index };
  dispatchEvent(new Event("sending"));
  lastSend = lastSend.then(() => post("choose", body));
  return lastSend.then(Boolean);
}

function shareWithClass(text) {
  go({ chat: myChats().find((chat) => chat.kind === "group").id, listing: false });
  send(text);
}

/** A command that was tapped, not typed: in a group it always names the bot. */
export function sendCommand(command) {
  const bare = openChat().kind === "group" && !command.includes("@");
  return send(bare ? `${command}@${world.bot.username}` : command);
}

export async function tap(message, data) {
  const person = me().id;
  const answer = await post("tap", { person, chat: openChat().id, message: message.id, data });
  // An answer is for the eyes of whoever tapped.
  if (!answer || person !== me().id) return;
  if (!answer.answered) toast(word("no-answer"));
  if (answer.toast) (answer.alert ? popup : toast)(answer.toast);
  if (answer.url) await follow(answer.url);
}

export async function follow(address) {
  const full = address.includes("://") ? address : `https://${address}`;
  const url = URL.canParse(full) ? new URL(full) : null;
  const name = url?.hostname === "t.me" ? url.pathname.split("/")[1].toLowerCase() : null;
  const addTo = myChats().find((chat) => url?.searchParams.has(`start${chat.kind}`));
  if (name === "share") {
    const parts = ["url", "text"].map((key) => url.searchParams.get(key));
    const text = parts.filter(Boolean).join("\n");
    popup(word("share"), text, () => shareWithClass(text));
  } else if (url?.hostname === "127.0.0.1") {
    // The bot names its own port, but the browser may have come through a forwarded one.
    open(location.origin + url.pathname, "_blank", "noopener");
  } else if (name !== world.bot.username.toLowerCase()) {
    popup(word("outside-link"), address);
  } else if (url.searchParams.has("start") || addTo) {
    const opened = await post("open", { person: me().id, url: full, chat: addTo?.id });
    if (opened) go({ chat: opened.chat, listing: false });
  } else if (url.search) {
    popup(word("telegram-only"));
  } else {
    go({ chat: privateChat().id, listing: false });
  }
}
