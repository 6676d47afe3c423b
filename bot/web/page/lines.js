// A line of a message. It is a list of spans, each with its text and the marks on it.

import { countdown } from "./countdown.js";
import { element } from "./dom.js";
import { iconButton } from "./icons.js";
import { copy } from "./sharing.js";

const STYLES = { b: "strong", i: "em", u: "u", s: "s", code: "code" };

export const plainText = (line) => line.map((span) => span.text).join("");
/** For a screen reader, which pauses at the end of each. */
export const asSentences = (texts) => texts.map((text) => text.replace(/\.$/, "")).join(". ");
export const isBlank = (line) => !plainText(line).trim();

export function drawLine(line, name = "p") {
  return element(name, {}, line.map(drawSpan));
}

function drawSpan(span) {
  if (span["tg-time"]) return countdown(Number(span["tg-time"]));
  if (/^https?:/.test(span.a)) return drawAddress(span.a);
  let drawn = span.text;
  if (span.command) drawn = element("button.command", { type: "button", "data-text-move": drawn }, drawn);
  for (const [mark, tag] of Object.entries(STYLES)) {
    if (span[mark]) drawn = element(tag, {}, drawn);
  }
  return drawn;
}

function drawAddress(url) {
  const link = element("a", { href: url }, url);
  return element("span.address", {}, link, iconButton("copy", () => copy(url)));
}
