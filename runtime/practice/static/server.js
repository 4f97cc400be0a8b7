// The page's two lines to the server: requests out, changes in.

import { popup } from "./popups.js";
import { word } from "./words.js";

const RECONNECT_MS = 1000;

/** The server's answer, or null once the person has been told why there is none, or on an abort. */
export async function post(action, body, signal) {
  try {
    const response = await fetch(`/practice/${action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal,
    });
    if (response.ok) return await response.json();
    popup(`${word("refused")}\n${await response.text()}`);
  } catch {
    if (!signal?.aborted) popup(word("stopped"));
  }
  return null;
}

/** Calls `onChange` with everything on each connection, then with the chats that change. */
export function listen(onChange, onStopped) {
  const socket = new WebSocket(`ws://${location.host}/practice/live`);
  let connected = false;
  socket.onmessage = (event) => {
    onChange(JSON.parse(event.data), !connected);
    connected = true;
  };
  socket.onclose = () => {
    // A dropped line is retried at once; only a failed retry means that the bot has stopped.
    if (!connected) onStopped();
    setTimeout(() => listen(onChange, onStopped), connected ? 0 : RECONNECT_MS);
  };
}
