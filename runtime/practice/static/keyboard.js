// The inline keyboard under a message.

import { follow, tap } from "./actions.js";
import { startInline } from "./composer.js";
import { el } from "./dom.js";
import { icon } from "./icon.js";
import { redraw, syncChildren } from "./redraw.js";
import { openMiniApp } from "./miniapp.js";
import { copy, popup } from "./popups.js";
import { word } from "./words.js";

const byPosition = (_, index) => index;

async function press(node, message, button) {
  if (button.url) return follow(button.url);
  if (button.web_app) return openMiniApp(button.web_app.url);
  if (button.copy_text) return copy(button.copy_text.text);
  const query = button.switch_inline_query_current_chat;
  if (query !== undefined) return startInline(query);
  if (!button.callback_data) return popup(word("telegram-only"));
  node.ariaBusy = "true";
  await tap(message, button.callback_data);
  if (node.dataset.callback === button.callback_data) node.ariaBusy = null;
}

function drawButton(node, message, button) {
  const callback = button.callback_data ?? "";
  if (node.dataset.callback !== callback) node.ariaBusy = null;
  node.dataset.callback = callback;
  node.className = button.style ?? "";
  node.onclick = () => press(node, message, button);
  redraw(node, button, () => [
    el("span", {}, button.text),
    button.url && icon("link"),
    button.web_app && icon("app"),
    button.copy_text && icon("copy"),
  ]);
}

/** Buttons are reused by position, so that an edit does not take the focus away. */
export function drawKeyboard(node, message) {
  const focused = node.contains(document.activeElement);
  syncChildren(node, message.keyboard, byPosition, () => el("div"), (row, buttons) =>
    syncChildren(row, buttons, byPosition, () => el("button"), (child, button) =>
      drawButton(child, message, button),
    ),
  );
  if (focused && !node.contains(document.activeElement)) {
    node.lastChild?.lastChild?.focus({ preventScroll: true });
  }
}
