// A chat's messages, and which of them belong on the screen now.

import { isBoard } from "./board.js";
import { plainText } from "./lines.js";

const isRefusal = (message) => plainText(message.lines[0]).startsWith("[ERROR]");

export class Chat {
  messages = [];
  version = 0;
  turn = 0;
  isLoaded = false;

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
   * The screen has the last answer that was no refusal, and all that has come since. A board takes
   * it whole, so what came `before` the board shrinks, and what came after it is a notice.
   */
  get screen() {
    const shown = this.messages.filter((each) => !isRefusal(each));
    const lastTurn = Math.max(0, ...shown.filter((each) => !each.isNews).map((each) => each.turn));
    const current = shown.filter((each) => each.turn >= lastTurn);
    const refusals = this.messages.filter((each) => isRefusal(each) && each.turn === this.turn);
    const board = current.findLast(isBoard);
    if (!board) return { cards: current, notices: refusals };
    const others = current.filter((each) => !isBoard(each));
    const isLater = (each) => each.id > board.id;
    const before = others.findLast((each) => !isLater(each));
    return { board, before, notices: [...others.filter(isLater), ...refusals] };
  }
}
