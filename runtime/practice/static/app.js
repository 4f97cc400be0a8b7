// Starts the page, and draws what surrounds the open chat: the people, the list and the heading.

import { go } from "./actions.js";
import { chatAvatar, personAvatar } from "./avatars.js";
import { drawClass } from "./class.js";
import { drawComposer } from "./composer.js";
import { $, el } from "./dom.js";
import { icon } from "./icon.js";
import { redraw, syncChildren } from "./redraw.js";
import { summary } from "./entities.js";
import { drawMessages, forgetMessages } from "./messages.js";
import { hideToast } from "./popups.js";
import { listen, post } from "./server.js";
import {
  chatTitle, isMine, listedChats, markRead, me, openChat, remember, senderName, tab, unread, world,
  visible,
} from "./state.js";
import {
  clock, language, languageName, languages, preferredLanguage, translatePage, word,
} from "./words.js";

// As in page.css: this narrow, the list and the open chat take turns.
const phone = matchMedia("(max-width: 720px)");
const byId = (item) => item.id;

function drawPerson(node, person) {
  const teaches = [...world.chats.values()].some(
    (chat) => chat.kind !== "private" && chat.admins.includes(person.id),
  );
  const role = word(teaches ? "role-teacher" : "role-pupil");
  node.ariaPressed = String(person.id === me().id);
  node.onclick = () => {
    hideToast();
    go({ person: person.id });
  };
  redraw(node, [person, role], () => [
    personAvatar(person.id),
    el("span", {}, el("strong", {}, person.name), el("small", {}, role)),
  ]);
}

function preview(chat, message) {
  if (!message) return word("no-messages");
  if (chat.kind !== "group") return summary(message);
  return `${isMine(chat, message) ? word("you") : senderName(chat, message)}: ${summary(message)}`;
}

function drawChatRow(node, chat) {
  const last = visible(chat).at(-1);
  const count = unread(chat).length;
  const className = unread(chat).every(({ silent }) => silent) ? "badge quiet" : "badge";
  node.ariaCurrent = String(chat === openChat());
  node.onclick = () => go({ chat: chat.id, listing: false });
  redraw(node, [chat.title, preview(chat, last), last?.date, count, className], () => [
    chatAvatar(chat.kind),
    el("strong", {}, chatTitle(chat)),
    el("time", {}, last && clock(last.date)),
    el("span", { className: "preview" }, preview(chat, last)),
    count > 0 && el("span", { className, title: word("unread") }, String(count)),
  ]);
}

function drawHeading(chat) {
  const members = world.people.filter(({ id }) => chat.members.includes(id));
  const names = [...members, world.bot].map(({ name }) => name).join(", ");
  const usual = chat.kind === "group" ? names : word(`about-${chat.kind}`);
  const about = chat.typing_for > 0 ? word("typing") : usual;
  redraw($("#heading"), [chatTitle(chat), about], () => [
    chatAvatar(chat.kind),
    el("div", {}, el("h2", {}, chatTitle(chat)), el("small", {}, about)),
  ]);
  $("#back .badge").textContent = listedChats().flatMap(unread).length || "";
}

function draw() {
  if (!world.bot) return;
  const chat = openChat();
  if (!(tab.listing && phone.matches)) markRead(chat);
  remember();
  document.body.classList.toggle("listing", tab.listing);
  syncChildren($("#people"), world.people, byId, () => el("button"), drawPerson);
  syncChildren($("#chats"), listedChats(), byId, () => el("button"), drawChatRow);
  drawHeading(chat);
  drawClass(chat);
  drawComposer();
  drawMessages(chat);
}

function stopTyping(chat) {
  chat.typing_for = 0;
  draw();
}

function onChange({ chats, ...cast }, fresh) {
  if (cast.run !== tab.run) {
    Object.assign(tab, { run: cast.run, seen: {}, thread: null });
    world.chats.clear();
    forgetMessages();
  }
  if (JSON.stringify(cast.people) !== JSON.stringify(world.people)) forgetMessages(); // new names
  Object.assign(world, cast);
  for (const chat of chats) {
    world.chats.set(chat.id, chat);
    if (chat.typing_for > 0) setTimeout(stopTyping, chat.typing_for * 1000, chat);
  }
  if (fresh) post("language", { language: language() });
  $("#stopped").hidden = true;
  draw();
}

for (const node of document.querySelectorAll("[data-icon]")) node.prepend(icon(node.dataset.icon));
translatePage(preferredLanguage(tab.language));

$("#language").append(...languages.map((value) => el("option", { value }, languageName(value))));
$("#language").value = language();
$("#language").hidden = languages.length < 2;
$("#language").onchange = ({ target }) => {
  translatePage(target.value);
  post("language", { language: target.value });
  go({ language: target.value });
};
$("#back").onclick = () => go({ listing: true });
addEventListener("moved", draw);
phone.onchange = draw;
listen(onChange, () => ($("#stopped").hidden = false));
