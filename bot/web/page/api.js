// Requests to the bot.

import { say } from "./texts.js";

const PATIENCE_MS = 20_000;

/** Its message is for the player. The status is 0 if nothing answered. */
export class Failure extends Error {
  constructor(status, message = `[ERROR] ${say("unreachable")}`) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may work later. A proxy answers 502 or 504 while the bot restarts. */
  get mayPass() {
    return this.status === 0 || this.status > 500;
  }
}

export const address = (name, query = {}) => `/api/${name}?${new URLSearchParams(query)}`;

export async function request(url, options = {}) {
  let response;
  let refusal = "";
  try {
    response = await fetch(url, options);
    if (response.ok) return response;
    refusal = await response.text();
  } catch {
    throw new Failure(0);
  }
  if (refusal.startsWith("[ERROR]")) throw new Failure(response.status, refusal);
  throw new Failure(response.status);
}

async function json(url, options) {
  const response = await request(url, { signal: AbortSignal.timeout(PATIENCE_MS), ...options });
  return response.json().catch(() => Promise.reject(new Failure(0)));
}

export const get = (name, query) => json(address(name, query));

export function post(name, body = {}) {
  const headers = { "Content-Type": "application/json" };
  return json(address(name), { method: "POST", headers, body: JSON.stringify(body) });
}

/** It goes with a request to enter, so that a newcomer need not be asked for it. */
export const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Longer after each failure, and not the same for all, so that a class does not return at once. */
export function pause(failures) {
  const most = Math.min(4000, 250 * 2 ** failures);
  return new Promise((resolve) => setTimeout(resolve, most * (0.5 + Math.random() / 2)));
}
