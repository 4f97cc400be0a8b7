// The open chat's history.

import { chatAvatar, personAvatar, tint } from "./avatars.js";
import { drawComments } from "./class.js";
import { replyTo } from "./composer.js";
import { $, el } from "./dom.js";
import { icon } from "./icon.js";
import { redraw, syncChildren } from "./redraw.js";
import { richText, summary } from "./entities.js";
import { drawKeyboard } from "./keyboard.js";
import { player } from "./player.js";
import { canPost, inThread, isMine, openSeat, senderName } from "./state.js";
import { clock, fileSize, word } from "./words.js";

const NEAR_BOTTOM_PX = 40;
const scroller = $("#scroller");
let shownSeat = null;
let following = true;
let lastTop = 0;

function scrollToNewest() {
  following = true;
  scroller.scrollTop = scroller.scrollHeight;
  lastTop = scroller.scrollTop;
  $("#newest").hidden = true;
}

// Only scrolling up stops the following: a picture that loads or a board that grows does not.
scroller.onscroll = () => {
  const below = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
  following = below < NEAR_BOTTOM_PX || (following && scroller.scrollTop >= lastTop);
  lastTop = scroller.scrollTop;
  $("#newest").hidden = following;
};
const resizes = new ResizeObserver(() => following && scrollToNewest());
resizes.observe(scroller);
resizes.observe($("#column"));
$("#newest").onclick = scrollToNewest;
addEventListener("sending", scrollToNewest);

function media({ kind, name, mime, size, url }) {
  const ariaLabel = word(kind);
  if (kind === "voice" || kind === "audio") return [player({ kind, name, url })];
  if (kind === "document") {
    const label = el("span", {}, el("strong", {}, name), el("small", {}, fileSize(size)));
    const badge = el("span", { className: "avatar" }, icon("file"));
    return [el("a", { href: url, download: name }, badge, label)];
  }
  if (mime.startsWith("video/")) {
    const playing = { autoplay: true, loop: true, muted: true, playsInline: true };
    return [el("video", { src: url, ariaLabel, ...playing })];
  }
  return [el("img", { src: url, alt: ariaLabel, className: kind })];
}

function quote(chat, original) {
  if (!original) return el("div", { className: "quote" }, el("span", {}, word("earlier")));
  const onclick = () => {
    const node = $(`#messages > [data-key="${original.id}"]`);
    node.scrollIntoView({ block: "center", behavior: "smooth" });
    node.animate({ background: ["#2477c255", "transparent"] }, 1500);
  };
  return el(
    "button",
    { className: `quote ${tint(original.sender)}`, onclick },
    el("strong", {}, senderName(chat, original)),
    el("span", {}, summary(original)),
  );
}

const silentMark = () => el("span", { role: "img", title: word("silent") }, icon("silent"));
const avatar = ({ sender, as_chat }) =>
  sender === null ? chatAvatar(as_chat ? "channel" : "group") : personAvatar(sender);

function createMessage(chat, message) {
  const mine = isMine(chat, message);
  const parts = ["name", "quoted", "media", "text", "comments"].map((className) => el("div", { className }));
  return el(
    "article",
    { className: `${tint(message.sender)} ${mine ? "mine" : "theirs"}` },
    chat.kind === "group" && !mine && avatar(message),
    el(
      "div",
      { className: "stack" },
      el(
        "div",
        { className: "bubble" },
        message.only_for && el("div", { className: "only-you" }, word("only-you")),
        ...parts,
      ),
      el("div", { className: "keyboard" }),
    ),
    canPost(chat) && el("button", { className: "reply round" }, icon("reply")),
  );
}

function drawMessage(node, chat, messages, index) {
  const message = messages[index];
  const part = (name) => node.querySelector(`.${name}`);
  const sameSender = (other) => other?.sender === message.sender && other.as_chat === message.as_chat;
  const first = !sameSender(messages[index - 1]);
  node.classList.toggle("last", !sameSender(messages[index + 1]));
  node.classList.toggle("with-keyboard", message.keyboard.length > 0);
  node.ariaLabel = senderName(chat, message);

  const named = chat.kind === "channel" || (chat.kind === "group" && first && !isMine(chat, message));
  redraw(part("name"), named, () => [
    named && senderName(chat, message),
    message.via && el("span", { className: "via" }, ` ${word("via")} @${message.via}`),
  ]);
  const original = chat.messages.find(({ id }) => id === message.reply_to);
  redraw(part("quoted"), original && summary(original), () => [
    message.reply_to && message.reply_to !== message.thread && quote(chat, original),
  ]);
  redraw(part("media"), message.attachment, () => (message.attachment ? media(message.attachment) : []));
  redraw(part("text"), [message.text, message.entities, message.edited], () => [
    ...richText(message.text, message.entities),
    el("time", {}, message.silent && silentMark(), message.edited && `${word("edited")} `, clock(message.date)),
  ]);
  part("text").classList.toggle("bare", !message.text);
  drawComments(part("comments"), chat, message);
  drawKeyboard(part("keyboard"), message);
  if (part("reply")) {
    const label = word("reply");
    Object.assign(part("reply"), { ariaLabel: label, title: label, onclick: () => replyTo(message) });
  }
}

function drawTip(chat) {
  const tip = word(canPost(chat) ? `tip-${chat.kind}` : "tip-subscriber");
  const commands = [...tip.matchAll(/\/\w+/g)].map((match) => ({
    type: "bot_command",
    offset: match.index,
    length: match[0].length,
  }));
  $("#tip").hidden = inThread(chat).length > 0;
  redraw($("#tip"), tip, () => richText(tip, commands));
}

/** Makes the next drawing start afresh, as after a restart, when message ids begin again. */
export function forgetMessages() {
  shownSeat = null;
}

export function drawMessages(chat) {
  const [seat, messages] = [`${openSeat()}:${canPost(chat)}`, inThread(chat)];
  if (shownSeat !== seat) {
    shownSeat = seat;
    following = true;
    $("#messages").replaceChildren();
  }
  syncChildren(
    $("#messages"),
    messages,
    (message) => message.id,
    (message) => createMessage(chat, message),
    (node, _, index) => drawMessage(node, chat, messages, index),
  );
  drawTip(chat);
  if (following) scrollToNewest();
}
