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
