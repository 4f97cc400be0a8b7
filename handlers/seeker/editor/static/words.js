// The page's text, in the pupil's language.

import { request } from "./api.js";

export const words = {};

/** Each %s in the text takes the next value. */
export function say(id, ...values) {
  return words[`editor-${id}`].replace(/%s/g, () => values.shift());
}

export function label(element, text) {
  element.title = text;
  element.setAttribute("aria-label", text);
}

export async function loadWords(language) {
  const answer = await request(`words/${encodeURIComponent(language)}`);
  Object.assign(words, answer.words);
  document.documentElement.lang = answer.language;
  document.title = say("page-title");
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = say(element.dataset.text);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    label(element, say(element.dataset.label));
  }
}
