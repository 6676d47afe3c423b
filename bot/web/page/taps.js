// Clicks on the buttons that make a move, wherever on the page they are.

import { byId } from "./dom.js";
import { closeSheet } from "./sheet.js";

const MOVES = "[data-tap], [data-text-move], [data-start]";
const SAME_SPOT_PX = 16;
const TIME_TO_SEE_MS = 700;

const moveOf = ({ dataset }) => dataset.tap ?? dataset.textMove ?? dataset.start;
const buttons = () => [...byId("game").querySelectorAll(MOVES)];
const held = new Set();
let known = new Set();
let last = { x: 0, y: 0 };

/** A button that has only just appeared under the finger takes no tap until it can have been seen. */
export function holdNewButtons() {
  const arrived = buttons().filter((each) => !known.has(moveOf(each)) && isUnderFinger(each));
  for (const move of arrived.map(moveOf)) {
    held.add(move);
    setTimeout(() => held.delete(move) && markHeld(), TIME_TO_SEE_MS);
  }
  known = new Set(buttons().map(moveOf));
  markHeld();
}

function isUnderFinger(button) {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  return Math.max(left - last.x, last.x - right, top - last.y, last.y - bottom) < SAME_SPOT_PX;
}

function markHeld() {
  for (const each of buttons()) each.toggleAttribute("data-held", held.has(moveOf(each)));
}

export function listenForTaps(game, openLink, askForCode) {
  document.addEventListener("click", (click) => {
    // By the second half of a double tap, another button may have come under the finger.
    const isDouble = click.detail > 1 && Math.hypot(click.x - last.x, click.y - last.y) < SAME_SPOT_PX;
    last = click;
    if (click.target.closest("[data-sign-in]")) return askForCode();
    const button = click.target.closest(MOVES);
    if (!button || isDouble || button.getAttribute("aria-disabled")) return;
    const { message, tap, textMove, start, inGroup } = button.dataset;
    closeSheet();
    if (tap) game.tap(Number(message), tap);
    else if (textMove) game.type(textMove);
    else openLink(start, inGroup !== undefined);
  });
}
