// Questions and notices over the page.

import { html } from "./dom.js";

/**
 * Resolves to the value of the chosen {text, value, main}. Escape gives undefined,
 * unless the question `insists`. A line is a text or an element.
 */
export function ask({ name, title, art, lines = [], choices, insists = false }) {
  const dialog = html("dialog", { class: name, "aria-label": title }, ...(art ? [art] : []), html("h2", {}, title));
  const shown = lines.map((line) => (line instanceof Element ? line : html("p", {}, line)));
  dialog.append(html("div", { class: "lines" }, ...shown));
  let chosen;
  const buttons = choices.map((choice) => {
    const button = html("button", { class: choice.main ? "choice main" : "choice" }, choice.text);
    button.autofocus = Boolean(choice.main);
    button.onclick = () => {
      chosen = choice;
      dialog.close();
    };
    return button;
  });
  dialog.append(html("footer", {}, ...buttons));
  if (insists) {
    // A key meant for the chart must not answer it.
    Object.assign(dialog.querySelector("h2"), { tabIndex: -1, autofocus: true });
  }
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      if (insists && !chosen) return dialog.showModal();
      dialog.remove();
      resolve(chosen?.value);
    };
  });
}
