import { el } from "./dom.js";
import { icon } from "./icon.js";
import { world } from "./state.js";

const TINTS = 5;

/** The class that colours a person's avatar and name. Anyone else is the bot. */
export function tint(personId) {
  const index = world.people.findIndex((person) => person.id === personId);
  return index < 0 ? "tint-private" : `tint-${index % TINTS}`;
}

export function chatAvatar(kind) {
  return el("span", { className: `avatar tint-${kind}` }, icon(kind));
}

export function personAvatar(personId) {
  const person = world.people.find(({ id }) => id === personId);
  if (!person) return chatAvatar("private");
  const [initial] = person.name.split(" ").at(-1);
  return el("span", { className: `avatar ${tint(personId)}`, ariaHidden: "true" }, initial);
}
