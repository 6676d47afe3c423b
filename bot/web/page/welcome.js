// Coming in: by a link with a name, by a personal code, or as whoever used this device last.

import { post, zone } from "./api.js";
import { button, byId, element } from "./dom.js";
import { closeSheet, openSheet } from "./sheet.js";
import { say } from "./texts.js";

/** `ways` has goOn(visitor), signOut() and addPerson(). `remark` says why the visitor is here. */
export function showWelcome(hello, link, ways, remark) {
  const problem = element("p.problem", { role: "alert" });
  const attempt = (step) => step().catch((failure) => (problem.textContent = failure.message));
  const comeIn = (name, body) => attempt(async () => ways.goOn((await post(name, body)).id));
  let choices = forStranger(hello, link, comeIn);
  // Someone who left a class's link before giving a name has nothing to lose by starting again.
  if (hello.me && (hello.me.name || hello.entrance !== "named")) choices = forKnown(hello, ways, attempt);
  byId("welcome").replaceChildren(
    element("img", { src: "/page/logo.svg", alt: "", width: 84, height: 84 }),
    element("h2", {}, say("title")),
    element("p.tagline", {}, remark || say("tagline")),
    ...choices,
    problem,
  );
  if (hello.telegram) problem.before(element("a.button", { href: hello.telegram }, say("in-telegram")));
}

function forKnown({ me, people, isTrial }, ways, attempt) {
  const continueAs = ({ id, name }) => button("primary", () => ways.goOn(id), continueLabel(name));
  if (!isTrial) return [continueAs(me), button("", () => attempt(ways.signOut), say("not-me"))];
  const asNewPerson = async () => ways.goOn(await ways.addPerson());
  return [...people.map(continueAs), button("", () => attempt(asNewPerson), say("add-person"))];
}

function continueLabel(name) {
  if (name) return `${say("continue-as")} ${name}`;
  return say("continue");
}

function forStranger({ entrance }, link, comeIn) {
  const byCode = codeForm((code) => comeIn("sign-in", { code }));
  if (!link) return [element("p", {}, say("need-link")), byCode];
  if (entrance === "closed") return [element("p", {}, say("link-closed")), byCode];
  const nameField = entrance === "named" && field("your-name", { maxlength: 48 });
  return [
    form(nameField, say("enter"), (name) => comeIn("enter", { start: link, name, zone })),
    element("details", {}, element("summary.button", {}, say("have-code")), byCode),
  ];
}

/** For someone who has come in as a newcomer, and turns out to have played before. */
export function askForCode(goOn) {
  const problem = element("p.problem", { role: "alert" });
  async function signIn(code) {
    const { id } = await post("sign-in", { code });
    closeSheet();
    await goOn(id);
  }
  const byCode = codeForm((code) => signIn(code).catch((failure) => (problem.textContent = failure.message)));
  openSheet(say("sign-in"), element("div.account", {}, byCode, problem));
  byCode.querySelector("input").focus();
}

function codeForm(send) {
  const attributes = { autocapitalize: "characters", placeholder: "XXXXX-XXXXX", maxlength: 40 };
  return form(field("code", attributes), say("sign-in"), send);
}

/** It has no name, so that no browser keeps what was typed or puts it into an address. */
function field(label, attributes) {
  const plain = { required: "", autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  return element("label", {}, say(label), element("input", { ...plain, ...attributes }));
}

function form(labelled, action, send) {
  let isSending = false;
  async function submit(event) {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    await send(event.target.querySelector("input")?.value ?? "");
    isSending = false;
  }
  return element("form", { submit }, labelled, element("button.primary", {}, action));
}
