// The field at the bottom, a real keyboard, and files.

import { byId } from "./dom.js";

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
  byId("stage").addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target === byId("stage")) goOn(event);
  });
  document.addEventListener("keydown", (event) => onKey(game, event));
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
function goOn(event) {
  const last = byId("stage").lastElementChild;
  const [only, ...others] = last?.querySelectorAll('.primary[data-tap^="start:"]') ?? [];
  if (only && !others.length && !event.repeat) only.click();
}

function onKey(game, event) {
  const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  const isElsewhere = event.target.matches("input, textarea") || byId("sheet").open || !game.chat?.isLoaded;
  if (isShortcut || isElsewhere || event.repeat || !/^(\S|Process)$/u.test(event.key)) return;
  const keys = [...byId("stage").querySelectorAll("[data-letter]")];
  const letter = letterTyped(event, keys);
  if (!keys.length || !/^\p{L}$/u.test(letter)) {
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
