// The page's own few words. The server sends them from its catalogues.

let texts = {};

export const say = (name) => texts[name] ?? "";
export const language = () => document.documentElement.lang;

export function speak(code, catalogue) {
  texts = catalogue;
  document.documentElement.lang = code;
  document.title = say("title");
  for (const each of document.querySelectorAll("[data-text]")) {
    each.textContent = say(each.dataset.text);
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.setAttribute("aria-label", say(each.dataset.label));
    if (each.dataset.icon) each.title = say(each.dataset.label);
  }
}
