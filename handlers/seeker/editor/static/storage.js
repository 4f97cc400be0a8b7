// The pupil's notes in this browser. Storage may be blocked or full, and the page works without it.

import { user } from "./telegram.js";

const key = (name) => `seeker:${user.id}:${name}`;

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(key(name)));
  } catch {
    return null;
  }
}

/** What follows `prefix` in the name of each note that has it. */
export function recallNames(prefix) {
  try {
    const start = key(prefix);
    return Object.keys(localStorage).flatMap((name) => (name.startsWith(start) ? [name.slice(start.length)] : []));
  } catch {
    return [];
  }
}

/** Null forgets. Returns whether it worked. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(key(name));
    else localStorage.setItem(key(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
