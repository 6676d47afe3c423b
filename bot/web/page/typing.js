// The field at the bottom, a real keyboard, and files.

import { byId } from "./dom.js";
import { toast } from "./toast.js";

// Outside a text field, a Korean keyboard reports the Latin letter of each key.
const LATIN = "qwertyuiopasdfghjklzxcvbnm";
const JAMO = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ";
const LONGEST_TEXT = 4096;
const MOST_PARTS = 15;

export function listenForTyping(game) {
  const field = byId("text");
  byId("composer").addEventListener("submit", (event) => {
    event.preventDefault();
    for (const part of inParts(field.value.trim())) game.type(part);
    field.value = "";
  });
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    if (field.value) byId("composer").requestSubmit();
    else goOn(event);
  });
  // Over a board, a toast lies on the field.
  field.addEventListener("input", () => toast(""));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("body, #stage")) goOn(event);
    else onKey(game, event);
  });
  listenForFiles(game);
}

/** A long paste goes in parts, between its lines, as a Telegram app sends it. */
function inParts(text) {
  if (text.length > MOST_PARTS * LONGEST_TEXT) return [text];
  const parts = [];
  for (const line of text.split("\n")) {
    const longer = `${parts.at(-1)}\n${line}`;
    if (parts.length && longer.length < LONGEST_TEXT) parts[parts.length - 1] = longer;
    else parts.push(line);
  }
  return parts.filter((part) => part.trim());
}

/** After an ending or a verdict, Enter plays on. Nothing else is safe to press unread. */
function wayOn() {
  const last = byId("stage").lastElementChild;
  const [only, ...others] = last?.querySelectorAll('.primary:is([data-tap^="start:"], [data-tap^="next:"])') ?? [];
  if (others.length) return null;
  return only;
}

function goOn(event) {
  if (!event.repeat && !byId("sheet").open) wayOn()?.click();
}

function onKey(game, event) {
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  const isElsewhere = event.target.matches("input, textarea") || byId("sheet").open || !game.chat?.isLoaded;
  if (isShortcut || isElsewhere || event.repeat || !/^(\S|Process)$/u.test(event.key)) return;
  const keys = [...byId("stage").querySelectorAll("[data-letter]")];
  const letter = letterTyped(event, keys);
  const isLetter = /^\p{L}$/u.test(letter);
  // It was meant for the game that has just ended, and in the field it would take the next Enter.
  if (isLetter && !keys.length && (wayOn() || byId("stage").querySelector(".ending:last-child"))) return;
  if (!keys.length || !isLetter) {
    byId("text").focus();
    return;
  }
  event.preventDefault();
  const key = keys.find((each) => each.dataset.letter === letter);
  // The bot knows what to say of a capital, or of a letter of another alphabet.
  if (key) game.tap(Number(key.dataset.message), key.dataset.tap);
  else game.type(letter);
}

function letterTyped({ key, code }, keys) {
  const isKoreanBoard = keys.some((each) => JAMO.includes(each.dataset.letter));
  if (!isKoreanBoard || !/^Key[A-Z]$/.test(code) || JAMO.includes(key)) return key;
  return JAMO[LATIN.indexOf(code.at(-1).toLowerCase())];
}

function listenForFiles(game) {
  const picker = byId("file");
  const send = ([file]) => file && game.chat?.isLoaded && game.upload(file);
  byId("attach").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    send(picker.files);
    picker.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    send(event.dataTransfer.files);
  });
}
