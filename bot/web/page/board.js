// A message that has a word, a picture and lives is a board, and gets the whole screen.

import { drawButton, drawRow, isLetterRow, letterOf } from "./buttons.js";
import { element } from "./dom.js";
import { asSentences, drawLine, isBlank, plainText } from "./lines.js";
import { drawMonospace, isMonospace } from "./picture.js";
import { say } from "./texts.js";
import { drawWord, isWordLine, spellWord } from "./word.js";

const MOST_ROWS = 4;

/** The lines in the order in which the bot writes them, or null if this is no board. */
function partsOf({ lines }) {
  const word = lines.findIndex(isWordLine);
  const picture = lines.findIndex(isMonospace);
  const lives = plainText(lines[picture + 1] ?? []);
  if (word < 1 || picture < word || !/^(❤️|🤍)/u.test(lives)) return null;
  const filled = (start, end) => lines.slice(start, end).filter((line) => !isBlank(line));
  return {
    heading: filled(0, word).slice(0, -1),
    verdict: filled(0, word).at(-1) ?? [],
    word: lines[word],
    notes: [...filled(word + 1, picture), ...filled(picture + 2, -1)],
    picture: lines[picture],
    lives,
    misses: lines.at(-1),
  };
}

export const isBoard = (message) => partsOf(message) !== null;

/** Many lives are written as a number. */
const livesLeft = (lives) => Number(/\d+/.exec(lives)?.[0] ?? lives.split("❤️").length - 1);
const spellLives = (lives) => `${say("lives")} ${livesLeft(lives)}`;

export function spellBoard(message) {
  const { verdict, word, lives, notes } = partsOf(message);
  return asSentences([plainText(verdict), spellWord(word), spellLives(lives), ...notes.map(plainText)]);
}

/** `earlier` is the board that this one replaces, if any. */
export function drawBoard(message, earlier = message) {
  const parts = partsOf(message);
  const before = partsOf(earlier);
  const [actions = [], ...extras] = message.rows.filter((row) => !isLetterRow(row));
  const drawn = element(
    "section.board",
    {},
    element("div.heading", {}, parts.heading.map((line) => drawLine(line))),
    drawSlate(parts),
    drawAside(parts.notes, extras.flat(), message),
    drawWord(parts.word, before.word),
    drawKeys(message),
    drawRow(actions, message),
  );
  drawn.classList.toggle("missed", livesLeft(parts.lives) < livesLeft(before.lives));
  return drawn;
}

function drawSlate({ picture, lives, verdict, misses }) {
  const hearts = element("p.lives", { role: "img", "aria-label": spellLives(lives) }, lives);
  const beside = element("div.status", {}, hearts, drawLine(verdict, "p.verdict"), drawLine(misses));
  return element("div.slate", {}, drawMonospace(picture), beside);
}

/** These buttons come and go, so they stand above the keys, which must not move under a finger. */
function drawAside(notes, keys, message) {
  return element(
    "div.aside",
    {},
    notes.length > 0 && element("div.notes", { tabindex: 0 }, notes.map((line) => drawLine(line))),
    keys.map((key) => drawButton(key, message)),
  );
}

function drawKeys(message) {
  const rows = inFewRows(message.rows.filter(isLetterRow));
  if (!rows.length) return null;
  const drawnRows = rows.map((row) => element("div", {}, row.map((key) => drawKey(key, message))));
  const drawn = element("div.keys", { role: "group", "aria-label": say("letters") }, drawnRows);
  drawn.style.setProperty("--across", Math.max(...rows.map((row) => row.length)));
  return drawn;
}

/** A chat has room for only eight keys to a row. Here height is what is short. */
function inFewRows(rows) {
  if (rows.length <= MOST_ROWS) return rows;
  const keys = rows.flat();
  const across = Math.ceil(keys.length / MOST_ROWS);
  return Array.from({ length: MOST_ROWS }, (_, row) => keys.slice(row * across, (row + 1) * across));
}

function drawKey(key, message) {
  const { letter, isHit, isTried } = letterOf(key);
  const drawn = drawButton(key, message, letter);
  drawn.dataset.letter = letter;
  if (!isTried) return drawn;
  let verdict = say("miss");
  if (isHit) verdict = say("hit");
  drawn.setAttribute("aria-label", `${letter}, ${verdict}`);
  drawn.setAttribute("aria-disabled", "true");
  return drawn;
}
