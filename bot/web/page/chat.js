// A chat's messages, and which of them belong on the screen now.

import { isBoard } from "./board.js";
import { isEnding, isPoster, isQuestion, isRefusal, isScoreboard } from "./card.js";

const isInUse = (message) => isQuestion(message) || isScoreboard(message) || isPoster(message);

export class Chat {
  messages = [];
  version = 0;
  turn = 0;
  isLoaded = false;
  /** The ids of the messages that the visitor has put away. */
  closed = new Set();

  /** `key` names the chat in every request. */
  constructor(visitor, isGroup) {
    this.key = { visitor, in_group: isGroup };
  }

  apply({ version, turn, ids, changed }) {
    const known = new Map([...this.messages, ...changed].map((each) => [each.id, each]));
    this.messages = ids.map((id) => known.get(id)).filter(Boolean);
    Object.assign(this, { version, turn, isLoaded: true });
  }

  /**
   * The screen has the last answer that was no refusal. News takes its place until it is closed,
   * but never that of a game or of what a room is looking at: there it waits in a `strip`.
   */
  get screen() {
    const shown = this.messages.filter((each) => !isRefusal(each));
    const lastTurn = Math.max(0, ...shown.filter((each) => !each.isNews).map((each) => each.turn));
    const isOpen = (each) => !this.closed.has(each.id);
    const current = shown.filter((each) => each.turn >= lastTurn && isOpen(each));
    const refusals = this.messages.filter((each) => isRefusal(each) && each.turn === this.turn && isOpen(each));
    if (current.some(isBoard)) return withBoard(current, refusals);
    return { ...withCards(current), notices: refusals };
  }
}

function withBoard(current, refusals) {
  const board = current.findLast(isBoard);
  const others = current.filter((each) => !isBoard(each));
  const later = others.filter((each) => each.id > board.id);
  // What was said while the player waited for this board is out of date.
  const before = others.findLast((each) => each.id < board.id && (isEnding(each) || each.isNews === board.isNews));
  const strip = later.findLast((each) => each.isNews) ?? before;
  return { board, strip, notices: [...later.filter((each) => !each.isNews), ...refusals] };
}

function withCards(current) {
  const news = current.filter((each) => each.isNews);
  const answer = current.filter((each) => !each.isNews);
  if (!news.length) return { cards: answer };
  if (answer.some(isInUse) && !news.some(isInUse)) return { cards: answer, strip: news.at(-1) };
  return { cards: news, strip: answer.findLast(isEnding), hidesAnswer: answer.length > 0 };
}
