// Remarks that need no answer.

import { byId } from "./dom.js";

let hiding;

export function toast(text) {
  const box = byId("toast");
  box.textContent = text;
  box.classList.toggle("refusal", text.startsWith("[ERROR]"));
  clearTimeout(hiding);
  hiding = setTimeout(() => box.replaceChildren(), 2500 + 50 * text.length);
}

/** It stays until it is set to "". */
export function trouble(text) {
  const box = byId("trouble");
  if (box.textContent !== text) box.textContent = text;
}
