// Making elements. Text only ever becomes a text node, so nothing that a player wrote can run.

export const byId = (id) => document.getElementById(id);

/** `name` may end in classes, as in "p.note". A function is a listener, and false is left out. */
export function element(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(key, value);
    else if (value !== false) made.setAttribute(key, value);
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function button(classes, click, ...children) {
  return element(`button.${classes}`, { type: "button", click }, ...children);
}
