// What only a class has: topics, a post's comments, and conditions to try the bot under.

import { go } from "./actions.js";
import { $, el } from "./dom.js";
import { icon } from "./icon.js";
import { redraw } from "./redraw.js";
import { post } from "./server.js";
import { openChat, tab, world } from "./state.js";
import { word } from "./words.js";

const switches = [...document.querySelectorAll("#conditions input")];

for (const box of switches) {
  box.onchange = () => post("condition", { chat: openChat().id, name: box.name, on: box.checked });
}
addEventListener("pointerdown", ({ target }) => {
  if (!target.closest("#conditions")) $("#conditions").open = false;
});

function threadButtons(chat) {
  if (chat.discusses) {
    const { id, title } = world.chats.get(chat.discusses);
    return [el("button", { onclick: () => go({ chat: id }) }, icon("back"), title)];
  }
  if (!chat.conditions.forum) return [];
  return [[null, word("general")], ...chat.topics].map(([thread, name]) =>
    el("button", { ariaCurrent: String(thread === tab.thread), onclick: () => go({ thread }) }, name),
  );
}

export function drawClass(chat) {
  $("#conditions").hidden = chat.kind !== "group";
  for (const box of switches) {
    box.checked = chat.conditions[box.name];
    if (box.name !== "forum") continue;
    box.disabled = box.checked; // its messages would have nowhere to go
    box.parentNode.hidden = Boolean(chat.discusses);
  }
  redraw($("#threads"), [chat.id, chat.title, chat.topics, tab.thread], () => threadButtons(chat));
}

/** As in Telegram, a post's own keyboard takes the place of this button. */
export function drawComments(node, channel, message) {
  const group = [...world.chats.values()].find((chat) => chat.discusses === channel.id);
  const copy = !message.keyboard.length && group?.messages.find((each) => each.original === message.id);
  const count = copy && group.messages.filter((each) => each.thread === copy.id).length - 1;
  const onclick = () => go({ chat: group.id, thread: copy.id });
  redraw(node, count, () => [
    copy && el("button", { onclick }, word("comments"), count > 0 && ` · ${count}`),
  ]);
}
