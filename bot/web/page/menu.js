// A line such as "/daily – Today’s word" explains a command. If the message also has that command's
// button, the two become one tile, since nobody types a command here.

import { drawButton } from "./buttons.js";
import { element } from "./dom.js";
import { plainText } from "./lines.js";

const EXPLANATION = /^\/(\w+) – (.+)$/;

export function asMenu({ lines, rows }) {
  const tiles = [];
  for (const line of lines) {
    const [, command, text] = EXPLANATION.exec(plainText(line)) ?? [];
    const key = rows.flat().find((each) => command && each.data === `do:${command}`);
    if (key) tiles.push({ line, key, text });
  }
  const otherKeys = (row) => row.filter((key) => !tiles.some((tile) => tile.key === key));
  return {
    tiles,
    lines: lines.filter((line) => !tiles.some((tile) => tile.line === line)),
    rows: rows.map(otherKeys).filter((row) => row.length > 0),
  };
}

export function drawTile({ key, text }, message) {
  const drawn = drawButton(key, message);
  drawn.append(element("small", {}, text));
  return drawn;
}
