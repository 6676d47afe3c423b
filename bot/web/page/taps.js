// Clicks on the buttons that make a move, wherever on the page they are.

import { closeSheet } from "./sheet.js";

const SAME_SPOT_PX = 16;

export function listenForTaps(game, openLink) {
  let last = { x: 0, y: 0 };
  document.addEventListener("click", (click) => {
    // By the second half of a double tap, another button may have come under the finger.
    const isDouble = click.detail > 1 && Math.hypot(click.x - last.x, click.y - last.y) < SAME_SPOT_PX;
    last = click;
    const button = click.target.closest("[data-tap], [data-text-move], [data-start]");
    if (!button || isDouble || button.getAttribute("aria-disabled")) return;
    const { message, tap, textMove, start, inGroup } = button.dataset;
    closeSheet();
    if (tap) game.tap(Number(message), tap);
    else if (textMove) game.type(textMove);
    else openLink(start, inGroup !== undefined);
  });
}
