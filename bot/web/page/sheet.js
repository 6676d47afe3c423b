// The one dialog, for earlier messages and for the visitor's own page.

import { byId, element } from "./dom.js";
import { iconButton } from "./icons.js";

export function openSheet(title, ...content) {
  const heading = element("h2", { id: "sheet-title" }, title);
  const top = element("div.sheet-top", {}, heading, iconButton("close", closeSheet));
  byId("sheet").replaceChildren(top, ...content);
  byId("sheet").showModal();
}

export function closeSheet() {
  byId("sheet").close();
}

// A click on the dialog itself is one on its backdrop.
byId("sheet").addEventListener("click", ({ target }) => target === byId("sheet") && closeSheet());
// What it held may be a personal code, and the next person may be someone else.
byId("sheet").addEventListener("close", ({ target }) => target.open || target.replaceChildren());
