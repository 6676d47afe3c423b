// Where the page begins: who the visitor is, and whether they see the welcome or the game.

import { get, pause, post, zone } from "./api.js";
import { byId } from "./dom.js";
import { Game } from "./game.js";
import { drawIcons } from "./icons.js";
import { recall, remember } from "./memory.js";
import { closeSheet } from "./sheet.js";
import { listenForTaps } from "./taps.js";
import { say, speak } from "./texts.js";
import { toast, trouble } from "./toast.js";
import { drawPeople, drawPlaces, showAccount, showTrialAccount } from "./top.js";
import { listenForTyping } from "./typing.js";
import { askForCode, showWelcome } from "./welcome.js";

const game = new Game({ onEnd: begin, onLink: openLink, onChange: refresh });
const tab = recall("tab", { visitor: 0, isGroup: false, isPretending: false });
const complain = (failure) => toast(failure.message);
let hello;

function linkInAddress() {
  const payload = new URLSearchParams(location.search).get("start") ?? "";
  if (/^[\w-]{1,64}$/.test(payload)) return payload;
  return "";
}

async function askWhoWeAre() {
  for (let failures = 0; ; failures++) {
    try {
      hello = await get("hello", { start: linkInAddress(), visitor: tab.visitor });
      speak(hello.language, hello.texts);
      game.maxUploadBytes = hello.maxUploadBytes;
      if (hello.me || !hello.isTrial) return;
      await post("enter", { zone });
    } catch (failure) {
      trouble(failure.message);
    }
    if (failures) await pause(failures);
  }
}

/** `why` names the text that says why the last chat has ended. */
async function begin(why = "") {
  game.close();
  closeSheet();
  await askWhoWeAre();
  trouble("");
  // A link is followed only after a tap. Another site may have opened it, or another pupil be here.
  if (hello.me && !linkInAddress() && (hello.isTrial || !why)) {
    await play(hello.me.id, tab.isGroup);
    return toast(say(why));
  }
  show("welcome");
  showWelcome(hello, linkInAddress(), { goOn, signOut, addPerson }, say(why));
}

function goOn(visitor) {
  const link = linkInAddress();
  history.replaceState(null, "", "/");
  return play(visitor, false, link && `/start ${link}`);
}

async function play(visitor, isGroup, firstText = "") {
  Object.assign(tab, { visitor, isGroup: isGroup && hello.isTrial });
  remember("tab", tab);
  game.close();
  if (visitor !== hello.me?.id) await askWhoWeAre();
  drawTop();
  show("game");
  game.open(visitor, tab.isGroup, firstText);
}

function show(what) {
  byId("welcome").replaceChildren();
  byId("text").value = "";
  byId("welcome").hidden = what !== "welcome";
  byId("top").hidden = byId("game").hidden = what !== "game";
}

async function refresh() {
  await askWhoWeAre();
  drawTop();
}

function drawTop() {
  if (!hello.me) return;
  drawPlaces(hello.places, openAccount);
  byId("attach").hidden = hello.me.isGuest;
  byId("people").hidden = !tab.isPretending;
  const addAndBecome = async () => play(await addPerson(), tab.isGroup);
  drawPeople(hello, tab.isGroup, play, () => addAndBecome().catch(complain));
}

async function openAccount() {
  // A teacher may have given the visitor a name or a new code.
  hello = await get("hello", { visitor: tab.visitor }).catch(() => hello);
  if (hello.me?.id !== tab.visitor) return begin("signed-out");
  if (hello.isTrial) showTrialAccount(hello.me, tab.isPretending, (isOn) => setPretending(isOn).catch(complain));
  else showAccount(hello.me, () => signOut().catch(complain));
}

async function signOut() {
  await post("sign-out");
  await begin("signed-out");
}

async function openLink(payload, isGroup = false) {
  if (isGroup === tab.isGroup) return game.type(`/start ${payload}`);
  if (isGroup) await gatherPeople();
  play(tab.visitor, isGroup, `/start ${payload}`);
}

async function setPretending(isOn) {
  tab.isPretending = isOn;
  if (!isOn) return play(hello.people[0].id, false);
  await gatherPeople();
  return play(tab.visitor, false);
}

async function gatherPeople() {
  tab.isPretending = true;
  while (hello.people.length < 3) await addPerson();
}

/** Returns their id. */
async function addPerson() {
  const taken = hello.people.map((each) => each.name);
  const names = say("pretend-names").split(", ");
  const name = names.find((each) => !taken.includes(each)) ?? `${names[0]} ${taken.length}`;
  const { id } = await post("enter", { name, zone });
  tab.isPretending = true;
  await askWhoWeAre();
  return id;
}

drawIcons();
listenForTaps(game, openLink, () => askForCode(goOn));
listenForTyping(game);
byId("show-history").addEventListener("click", () => game.stage.showHistory());
begin();
