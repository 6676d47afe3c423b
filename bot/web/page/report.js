// Report is seldom needed, so a screen has one small control for it, beside the field.

import { drawButton } from "./buttons.js";
import { icon } from "./icons.js";

const isReport = (key) => key.label.startsWith("🚩") && /^report\b/.test(key.data);

export function withoutReport(message) {
  const rows = message.rows.map((row) => row.filter((key) => !isReport(key)));
  return { ...message, rows: rows.filter((row) => row.length > 0) };
}

/** That of the last message that has one, in a list that may be empty. */
export function drawReport(messages) {
  const message = messages.findLast((each) => each.rows.flat().some(isReport));
  if (!message) return [];
  const key = message.rows.flat().find(isReport);
  const drawn = drawButton(key, message, icon("report"));
  drawn.classList.add("round");
  drawn.title = drawn.ariaLabel = key.label.replace("🚩", "").trim();
  return [drawn];
}
