// Inline mode: what the bot offers while the message box begins with its name.

import { $, el } from "./dom.js";
import { redraw } from "./redraw.js";
import { post } from "./server.js";
import { me, openChat, seat, world } from "./state.js";
import { word } from "./words.js";

const TYPING_PAUSE_MS = 200;
const MAX_QUERY = 256;
let asked = { key: null };

/** What follows "@bot ", or null if the text is an ordinary message. */
function queryIn(text) {
  const name = `@${world.bot.username} `;
  return text.toLowerCase().startsWith(name.toLowerCase()) ? text.slice(name.length) : null;
}

/** Asks the bot about `text` once the typing pauses, and forgets the question before it. */
export function ask(text, onAnswer) {
  const query = queryIn(text);
  const key = query === null ? null : `${seat(openChat())}:${query}`;
  if (key === asked.key) return;
  clearTimeout(asked.timer);
  asked.request?.abort();
  const mine = (asked = { key, request: new AbortController() });
  if (key === null) return;
  mine.cut = [...query].length > MAX_QUERY;
  const body = { person: me().id, chat: openChat().id, text: query.slice(0, 2 * MAX_QUERY).toWellFormed() };
  mine.timer = setTimeout(async () => {
    mine.answer = (await post("inline", body, mine.request.signal)) ?? { results: [] };
    if (mine === asked) onAnswer();
  }, TYPING_PAUSE_MS);
}

export const isAsking = () => asked.key !== null;
export const results = () =>
  asked.answer?.results.map((result, index) => ({ ...result, index, query: asked.answer.query })) ?? [];

function note({ answer, cut }) {
  if (!answer) return word("inline-waiting");
  if (!answer.answered) return word("inline-no-answer");
  if (cut) return word("inline-cut");
  return answer.results.length || answer.button ? "" : word("inline-nothing");
}

/** The line and the bot's button that stand above the results. */
export function drawInlineHeading(onButton) {
  const [line, button] = isAsking() ? [note(asked), asked.answer?.button] : [];
  $("#inline").hidden = !line && !button;
  redraw($("#inline"), [line, button], () => [
    button && el("button", { type: "button", onclick: () => onButton(button) }, button.text),
    line && el("p", {}, line),
  ]);
}
