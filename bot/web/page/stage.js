// The middle of the screen: a board or some cards, and the notices beside them.

import { drawBoard, isBoard, spellBoard } from "./board.js";
import { drawCard, isQuestion, summary } from "./card.js";
import { button, byId, element } from "./dom.js";
import { iconButton } from "./icons.js";
import { asSentences } from "./lines.js";
import { drawReport, withoutReport } from "./report.js";
import { openSheet } from "./sheet.js";
import { holdNewButtons } from "./taps.js";
import { say } from "./texts.js";

const MOST_NOTICES = 2;

export class Stage {
  #shown = {};

  constructor(chat) {
    this.chat = chat;
    for (const id of ["stage", "notices", "report"]) byId(id).replaceChildren();
  }

  draw() {
    const screen = this.chat.screen;
    const earlier = this.#shown;
    screen.notices = screen.notices.slice(-MOST_NOTICES);
    const fresh = messagesOf(screen).filter((each) => !messagesOf(earlier).includes(each));
    if (!fresh.length && messagesOf(screen).length === messagesOf(earlier).length) return;
    this.#shown = screen;
    keepingFocus(() => this.#replace(screen, earlier));
    this.#scroll(screen, earlier);
    holdNewButtons();
    byId("spoken").textContent = asSentences(fresh.map(spell));
  }

  #replace({ board, strip, cards = [], notices, hidesAnswer }, earlier) {
    let drawn = cards.map((each) => drawCard(withoutReport(each), this.chat));
    if (hidesAnswer) drawn = cards.map((each) => this.#drawClosable(each));
    if (strip) drawn.unshift(this.#drawStrip(strip));
    if (board) drawn.push(drawBoard(withoutReport(board), earlier.board));
    byId("stage").replaceChildren(...drawn);
    byId("notices").replaceChildren(...notices.map((each) => this.#drawClosable(each)));
    byId("report").replaceChildren(...drawReport([strip, ...cards, board].filter(Boolean)));
    byId("game").classList.toggle("has-board", Boolean(board));
    byId("game").classList.toggle("has-question", cards.slice(-1).some(isQuestion));
    // An earlier message may have the answer.
    byId("show-history").hidden = cards.some(isQuestion);
    byId("text").placeholder = say("type");
    if (board) byId("text").placeholder = say("type-word");
  }

  #drawStrip(message) {
    const open = () => openSheet(say("message"), element("div.history", { tabindex: 0 }, drawCard(message, this.chat)));
    return button("strip", open, element("span", {}, summary(message)));
  }

  #drawClosable(message) {
    const drawn = drawCard(withoutReport(message), this.chat);
    const close = () => {
      this.chat.closed.add(message.id);
      this.draw();
    };
    drawn.prepend(iconButton("close", close));
    return drawn;
  }

  /** To the first card that is new. A card that has only changed leaves the reader where they are. */
  #scroll({ cards = [] }, earlier) {
    const isKnown = (card) => earlier.cards?.some((each) => each.id === card.id && each.turn === card.turn);
    const stage = byId("stage");
    const first = stage.querySelectorAll(".card")[cards.findIndex((card) => !isKnown(card))];
    if (first) stage.scrollTop = first.offsetTop - stage.firstChild.offsetTop;
    if (cards.slice(-1).some(isQuestion)) stage.scrollTop = stage.scrollHeight;
  }

  showHistory() {
    const cards = this.chat.messages.map((each) => drawCard(each, this.chat));
    openSheet(say("history"), element("div.history", { tabindex: 0 }, cards.reverse()));
  }
}

function spell(message) {
  if (isBoard(message)) return spellBoard(message);
  return summary(message);
}

function messagesOf({ strip, board, cards = [], notices = [] }) {
  return [strip, board, ...cards, ...notices].filter(Boolean);
}

/** Someone who plays by keyboard or screen reader stays on the button that they have pressed. */
function keepingFocus(redraw) {
  const focused = document.activeElement;
  redraw();
  if (focused.isConnected) return;
  const buttons = [...byId("game").querySelectorAll("[data-tap]")];
  const same = buttons.find((each) => each.dataset.tap === focused.dataset.tap);
  (same ?? byId("stage")).focus({ preventScroll: true });
}
