// Moves on their way to the bot. Each is sent until it is stored, in order, also after a reload.
// The bot plays a move once, however often it arrives.

import { pause, post } from "./api.js";
import { recall, remember } from "./memory.js";

// The bot knows a repeated move for a day. One that has waited an hour is no longer meant.
const OLDEST_MS = 3_600_000;
const MOST_WAITING = 40;

const isSame = (one, other) =>
  ["visitor", "in_group", "text", "message", "data"].every((key) => one[key] === other[key]);

export class Outbox {
  waiting = recall("moves", []);
  #isSending = false;

  constructor(onChange, onFailure) {
    this.onChange = onChange;
    this.onFailure = onFailure;
  }

  add(move) {
    if (this.waiting.length >= MOST_WAITING || this.waiting.some((each) => isSame(each, move))) return;
    this.#keep([...this.waiting, { ...move, madeAt: Date.now() }]);
    this.send();
  }

  async send() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.waiting.length) {
      await this.#deliver(this.waiting[0]);
      this.#keep(this.waiting.slice(1));
    }
    this.#isSending = false;
  }

  async #deliver(move) {
    for (let failures = 0; Date.now() - move.madeAt < OLDEST_MS; failures++) {
      try {
        await post("move", move);
        return;
      } catch (failure) {
        this.onFailure(failure, move);
        if (!failure.mayPass) return;
      }
      await pause(failures);
    }
  }

  #keep(moves) {
    this.waiting = moves;
    remember("moves", moves);
    this.onChange();
  }
}
