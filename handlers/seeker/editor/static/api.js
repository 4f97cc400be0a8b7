// Requests to the bot's server.

import { initData } from "./telegram.js";

const PATIENCE_MS = 15000;

export class Failure extends Error {
  /** `status` is 0 when no answer came. A conflict carries the server's `work`. */
  constructor(status, { work, retryAfter = 0 } = {}) {
    super(`The request failed (${status})`);
    Object.assign(this, { status, work, retryAfter });
  }

  get temporary() {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }

  /** The id of the words that explain it. */
  get reason() {
    if (this.status === 0) return "offline";
    if (this.status >= 500) return "server-error";
    return { 401: "expired", 404: "no-map", 429: "busy" }[this.status] ?? "refused";
  }
}

export async function request(address, options = {}) {
  let response, body;
  try {
    response = await fetch(address, { ...options, signal: AbortSignal.timeout?.(PATIENCE_MS) });
    if (response.ok || response.status === 409) body = await response.json();
  } catch {
    throw new Failure(0);
  }
  if (response.ok) return body;
  const retryAfter = Number(response.headers.get("Retry-After")) || 0;
  throw new Failure(response.status, { work: body?.work, retryAfter });
}

export function post(name, body) {
  return request(`api/${name}`, {
    method: "POST",
    headers: { Authorization: `tma ${initData}`, "Content-Type": "application/json" },
    body: JSON.stringify(body),
    keepalive: name === "save", // so that it outlives the page
  });
}
