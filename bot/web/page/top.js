// The bar at the top: the main places, the visitor's own page, and in a trial the pretend people.

import { button, byId, element } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { closeSheet, openSheet } from "./sheet.js";
import { say } from "./texts.js";

export function drawPlaces(places, showAccount) {
  const drawPlace = (name) =>
    element("button", { type: "button", "data-text-move": `/${name}` }, icon(name), say(`place-${name}`));
  byId("places").replaceChildren(...places.map(drawPlace), button("me", showAccount, icon("me"), say("me")));
}

export function showAccount({ name, code }, signOut) {
  const content = [
    element("h3", {}, say("code")),
    element("p.code", { translate: "no" }, code),
    element("p", {}, say("code-help")),
    element("div.row", {}, privacyButton(), button("danger", signOut, say("sign-out"))),
  ];
  openSheet(name || say("me"), element("div.account", {}, content));
}

export function showTrialAccount({ name }, isPretending, setPretending) {
  function change({ target }) {
    closeSheet();
    setPretending(target.checked);
  }
  const box = element("input", { type: "checkbox", role: "switch", checked: isPretending && "", change });
  const content = [
    element("label.switch", {}, say("pretend"), box),
    element("p", {}, say("pretend-help")),
    element("div.row", {}, privacyButton()),
  ];
  openSheet(name, element("div.account", {}, content));
}

function privacyButton() {
  return element("button", { type: "button", "data-text-move": "/privacy" }, say("privacy"));
}

/** `choose` takes a person's id, and whether they are in the group. */
export function drawPeople({ me, people }, isGroup, choose, addPerson) {
  const chip = (label, isChosen, click) =>
    element("button", { type: "button", "aria-pressed": String(isChosen), click }, label);
  byId("people").replaceChildren(
    chip(`👥 ${say("group")}`, isGroup, () => choose(me.id, !isGroup)),
    ...people.map(({ id, name }) => chip(name, id === me.id, () => choose(id, isGroup))),
    iconButton("add-person", addPerson),
  );
}
