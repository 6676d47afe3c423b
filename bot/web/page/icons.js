// Line drawings on a square of 24.

import { element } from "./dom.js";
import { say } from "./texts.js";

const SVG = "http://www.w3.org/2000/svg";
const PATHS = {
  new: "M7 4.5v15l12.5-7.5z",
  daily: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4M11 15h2",
  learn: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  lists: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
  classes: "M2 9.5l10-5 10 5-10 5zM6 12v5c4 3 8 3 12 0v-5",
  help: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  me: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20c1-6 14-6 15 0",
  history: "M4.5 9A8 8 0 1 1 4 13M4 4v5h5M12 8v4.5l3 2",
  attach: "M12 15V4M7.5 8.5L12 4l4.5 4.5M4 15v5h16v-5",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M4 15v5h16v-5",
  report: "M6 21V4h12l-3 4.5 3 4.5H6",
  send: "M5 12h14M13 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  "add-person": "M12 5v14M5 12h14",
};

export function icon(name) {
  const drawing = document.createElementNS(SVG, "svg");
  const path = document.createElementNS(SVG, "path");
  drawing.setAttribute("viewBox", "0 0 24 24");
  drawing.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name]);
  drawing.append(path);
  return drawing;
}

/** `name` is that of its icon and of its text. */
export function iconButton(name, click) {
  const attributes = { type: "button", "aria-label": say(name), title: say(name), click };
  return element("button.round", attributes, icon(name));
}

export function drawIcons() {
  for (const each of document.querySelectorAll("[data-icon]")) each.append(icon(each.dataset.icon));
}
