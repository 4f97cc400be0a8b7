// Questions and notices over the page.

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Resolves to the value of the chosen {text, value, main}. Escape gives undefined,
 * unless the question `insists`.
 */
export function ask({ name, title, art, lines = [], choices, insists = false }) {
  const dialog = make("dialog", name, ...(art ? [art] : []), make("h2", "", title));
  dialog.setAttribute("aria-label", title);
  dialog.append(make("div", "lines", ...lines.map((line) => make("p", "", line))));
  let chosen;
  const buttons = choices.map((choice) => {
    const button = make("button", choice.main ? "choice main" : "choice", choice.text);
    button.autofocus = Boolean(choice.main);
    button.onclick = () => {
      chosen = choice;
      dialog.close();
    };
    return button;
  });
  dialog.append(make("footer", "", ...buttons));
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
