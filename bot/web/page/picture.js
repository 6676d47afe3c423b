// Monospace text, which is either the game's picture or a table.

import { element } from "./dom.js";
import { plainText } from "./lines.js";
import { say } from "./texts.js";

export const isMonospace = (line) => line.some((span) => span.pre);
export const isPicture = (line) => isMonospace(line) && !/\p{L}{2}|\d\d|[🟩🟥]/u.test(plainText(line));

export function drawMonospace(line) {
  const text = plainText(line);
  if (!isPicture(line)) return element("pre.table", { tabindex: 0 }, text);
  const drawn = element("div.picture", { role: "img", "aria-label": say("picture") }, element("pre", {}, text));
  drawn.style.setProperty("--lines", text.split("\n").length);
  return drawn;
}
