// A message's buttons. What one does stands in its data attributes, which `taps.js` reads.

import { element } from "./dom.js";
import { share } from "./sharing.js";

const LETTER = /^([✓✗]?)(\p{L})$/u;

export const isLetterRow = (row) => row.length > 2 && row.every((key) => LETTER.test(key.label));

export function letterOf(key) {
  const [, mark, letter] = LETTER.exec(key.label);
  return { letter, isHit: mark === "✓", isTried: mark !== "" };
}

export function drawButton(key, message, label = key.label) {
  const drawn = element(`button.${key.style}`, { type: "button" }, label);
  if (key.data) Object.assign(drawn.dataset, { message: message.id, tap: key.data });
  if (key.start) drawn.dataset.start = key.start;
  if (key.inGroup) drawn.dataset.inGroup = "";
  if (key.signIn) drawn.dataset.signIn = "";
  if (key.share) drawn.addEventListener("click", () => share(key.share));
  return drawn;
}

export function drawRow(row, message) {
  return element("div.row", {}, row.map((key) => drawButton(key, message)));
}
