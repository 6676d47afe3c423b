// One open chat: it sends the visitor's moves, and shows what comes back.

import { address, request } from "./api.js";
import { Chat } from "./chat.js";
import { setServerTime } from "./countdown.js";
import { byId } from "./dom.js";
import { Outbox } from "./outbox.js";
import { Stage } from "./stage.js";
import { listen } from "./stream.js";
import { say } from "./texts.js";
import { toast, trouble } from "./toast.js";

const SIGNED_OUT = 401;
const OUTDATED = 409;
const LONGEST_WAIT_MS = 20_000;

export class Game {
  maxUploadBytes = 0;
  #outbox = new Outbox(() => this.#markTaken(), (...failed) => this.#onRefusal(...failed));
  #stop = () => {};
  #firstText = "";
  #language;
  #waiting;

  /** `events` has onEnd(why), onLink(payload) and onChange(), for when the visitor may have changed. */
  constructor(events) {
    this.events = events;
  }

  /** `firstText` is sent as soon as the chat is there. */
  open(visitor, isGroup, firstText = "") {
    this.close();
    this.chat = new Chat(visitor, isGroup);
    this.stage = new Stage(this.chat);
    this.#firstText = firstText;
    this.#stop = listen(this.chat.key, (event) => this.#onEvent(event), (failure) => this.#onBreak(failure));
    this.#outbox.send();
  }

  close() {
    this.#stop();
    this.#setBusy(false);
    this.chat = null;
    for (const id of ["stage", "notices", "report", "spoken", "trouble", "toast"]) byId(id).replaceChildren();
  }

  type(text) {
    if (this.chat?.isLoaded) this.#send({ text });
    else this.#firstText = text;
  }

  tap(message, data) {
    this.#send({ message, data });
  }

  async upload(file) {
    const query = { ...this.chat.key, version: this.chat.version, name: file.name.slice(-200) };
    this.#setBusy(true);
    try {
      // One byte too many is enough for the bot's refusal, which a proxy's would only obscure.
      const body = file.slice(0, this.maxUploadBytes + 1);
      await request(address("upload", query), { method: "POST", body });
    } catch (failure) {
      this.#setBusy(false);
      toast(failure.message);
    }
  }

  #send(move) {
    this.#setBusy(true);
    this.#outbox.add({ ...this.chat.key, version: this.chat.version, ...move });
  }

  #onEvent(event) {
    if (event.end) return this.events.onEnd(event.end);
    const { isLoaded, turn } = this.chat;
    trouble("");
    setServerTime(event.now);
    this.chat.apply(event);
    this.stage.draw();
    this.#markTaken();
    if (!isLoaded) this.#begin();
    else if (event.turn !== turn) this.#afterMove(event);
    this.#language = event.language;
  }

  #begin() {
    if (this.#firstText) this.type(this.#firstText);
    else if (this.chat.turn > 0) return;
    else if (this.chat.key.in_group) this.type("/help");
    else this.type("/start");
  }

  #afterMove({ answer, language }) {
    this.#setBusy(false);
    toast("");
    if (!byId("stage").textContent.includes(answer.text)) toast(answer.text);
    // Only in the tab that tapped.
    if (answer.start && document.hasFocus()) this.events.onLink(answer.start);
    // A link may have been an invitation, or have given the visitor a name.
    if (language !== this.#language || this.#firstText) this.events.onChange();
    this.#firstText = "";
  }

  #onBreak(failure) {
    if (failure.status === SIGNED_OUT) this.events.onEnd("signed-out");
    else if (failure.mayPass) trouble(say("offline"));
    else trouble(failure.message);
  }

  #onRefusal(failure, move) {
    if (failure.mayPass) return trouble(say("offline"));
    this.#setBusy(false);
    // The stream tells of these two: it ends, or it brings the message as it is now.
    if (failure.status === SIGNED_OUT || failure.status === OUTDATED) return;
    toast(failure.message);
    byId("text").value ||= move.text ?? "";
  }

  #markTaken() {
    for (const each of document.querySelectorAll("[data-tap], [data-text-move]")) {
      const { message, tap, textMove } = each.dataset;
      const isIts = (move) => move.text === textMove && move.data === tap && (!tap || move.message === Number(message));
      each.classList.toggle("taken", this.#outbox.waiting.some(isIts));
    }
  }

  #setBusy(isBusy) {
    document.body.classList.toggle("busy", isBusy);
    clearTimeout(this.#waiting);
    if (isBusy) this.#waiting = setTimeout(() => this.#setBusy(false), LONGEST_WAIT_MS);
  }
}
