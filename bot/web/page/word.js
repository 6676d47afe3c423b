// The word so far, such as "c _ _ e" or "[ㅅ _] 과", as tiles.

import { element } from "./dom.js";
import { plainText } from "./lines.js";
import { say } from "./texts.js";

const CELL = /\[[^\]]*\]|\S/gu;

export const isWordLine = (line) => line.length > 1 && line[0].b && Boolean(line.at(-1).code);

/** Each word is a list of cells, and each cell a list of signs: a Korean syllable has several. */
function wordsOf(line) {
  // A narrow chat breaks the line between words, and also between Korean syllables.
  const mask = line.at(-1).text;
  let between = / {2,}|\n/;
  if (/[[\p{Script=Hangul}]/u.test(mask)) between = / {2,}/;
  return mask
    .split(between)
    .map((word) => (word.match(CELL) ?? []).map((cell) => cell.match(/[^[\] ]/gu) ?? [cell]));
}

export function spellWord(line) {
  const spell = (word) => word.flat().map((sign) => sign.replace("_", say("blank"))).join(", ");
  return `${plainText(line.slice(0, -1))}${wordsOf(line).map(spell).join(`, ${say("space")}, `)}`;
}

/** `earlier` is the line that was shown before, so that only new letters spring up. */
export function drawWord(line, earlier = line) {
  const words = wordsOf(line);
  const before = wordsOf(earlier).flat().map(String);
  let place = 0;
  const drawPart = (word) =>
    element("span.part", {}, word.map((cell) => drawCell(cell, String(cell) !== before[place++])));
  const drawn = element("div.word", { role: "img", "aria-label": spellWord(line) }, words.map(drawPart));
  const widths = words.map((word) => word.reduce((sum, cell) => sum + Math.max(1, cell.length * 0.7), 0));
  const total = widths.reduce((sum, width) => sum + width + 0.5, 0);
  // Only what is too long to be read on one line takes two, and then in small tiles.
  drawn.style.setProperty("--across", Math.max(Math.min(15, Math.max(...widths)), total / 1.7, Math.min(13, total), 6));
  return drawn;
}

function drawCell(signs, isNew) {
  const tiles = signs.map((sign) => {
    if (sign === "_") return element("span.tile.empty");
    if (/\p{L}/u.test(sign)) return element("span.tile", {}, sign);
    return element("span.sign", {}, sign);
  });
  const drawn = element("span.cell", {}, tiles);
  drawn.classList.toggle("syllable", signs.length > 1);
  drawn.classList.toggle("new", isNew && signs.some((sign) => sign !== "_"));
  return drawn;
}
