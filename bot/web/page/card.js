// Any message, as a card with its buttons. Its look follows from the shape of its lines alone.

import { address } from "./api.js";
import { drawRow, isLetterRow } from "./buttons.js";
import { element } from "./dom.js";
import { icon } from "./icons.js";
import { drawLine, isBlank, plainText } from "./lines.js";
import { asMenu, drawTile } from "./menu.js";
import { drawMonospace, isMonospace, isPicture } from "./picture.js";
import { say } from "./texts.js";
import { drawWord, isWordLine } from "./word.js";

const PLACE = /^(\d+\.|🥇|🥈|🥉) (.+) – (.+)$/u;

const isPlace = (line) => PLACE.test(plainText(line));
const isBold = (line) => line.every((span) => span.b || !/[\p{L}\d]/u.test(span.text));
const isTitle = (line) => isBold(line) && line.some((span) => span.b) && !line.some((span) => span.command);
export const isQuestion = (message) => message.lines.some((line) => line[0]?.text.startsWith("❓"));
export const isEnding = (message) => message.lines.some(isPicture);
export const isScoreboard = (message) => message.lines.some(isPlace);
export const isPoster = (message) => Boolean(message.file?.isPicture);
export const isRefusal = (message) => plainText(message.lines[0]).startsWith("[ERROR]");

export function drawCard(message, chat) {
  const { lines, tiles, rows } = asMenu(message);
  const buttons = [
    tiles.length > 0 && element("div.tiles", {}, tiles.map((tile) => drawTile(tile, message))),
    // In the history, an old board needs no keys.
    ...rows.map((row) => !(isLetterRow(row) && lines.some(isWordLine)) && drawRow(row, message)),
  ];
  const drawn = element(
    "article.card",
    { "data-id": message.id },
    message.file && drawFile(message, chat),
    element("div.text", {}, drawLines(lines)),
    buttons.some(Boolean) && element("div.buttons", {}, buttons),
  );
  drawn.classList.toggle("ending", isEnding(message));
  drawn.classList.toggle("won", lines.some((line) => line[0]?.b && line[0].text.startsWith("🎉")));
  drawn.classList.toggle("question", isQuestion(message));
  drawn.classList.toggle("scoreboard", isScoreboard(message));
  drawn.classList.toggle("poster", isPoster(message));
  drawn.classList.toggle("refusal", isRefusal(message));
  return drawn;
}

function drawLines(lines) {
  const drawn = [];
  for (const line of lines) {
    if (!isPlace(line)) {
      drawn.push(drawAnyLine(line));
      continue;
    }
    if (!drawn.at(-1)?.matches("ol")) drawn.push(element("ol.ranking"));
    drawn.at(-1).append(drawPlace(line));
  }
  return drawn;
}

function drawAnyLine(line) {
  if (isBlank(line)) return element("div.gap");
  if (isMonospace(line)) return drawMonospace(line);
  if (isWordLine(line) && /^(\S{1,3}\s+)+\S{1,3}$/u.test(line.at(-1).text)) return drawWord(line);
  if (isTitle(line)) return drawLine(line, "h2");
  return drawLine(line);
}

function drawPlace(line) {
  const [, place, name, result] = PLACE.exec(plainText(line));
  const parts = { place, name, result };
  const drawn = element("li", {}, Object.entries(parts).map(([kind, text]) => element(`span.${kind}`, {}, text)));
  drawn.classList.toggle("leader", ["1.", "🥇"].includes(place));
  drawn.classList.toggle("squares", /^[🟩🟥⬜]/u.test(result));
  drawn.style.setProperty("--squares", result.match(/[🟩🟥⬜]/gu)?.length ?? 1);
  return drawn;
}

function drawFile({ id, file }, chat) {
  const link = { href: address("file", { ...chat.key, message: id }), download: file.name };
  if (file.isPicture) return element("a.photo", link, element("img", { src: link.href, alt: say("qr") }));
  return element("a.file", link, icon("download"), file.name);
}

/** On one line, for a screen reader, and for above a board. */
export function summary({ lines }) {
  const worded = lines.filter((line) => !isBlank(line) && !isPicture(line) && !isWordLine(line));
  return worded.map(plainText).join(" · ");
}
