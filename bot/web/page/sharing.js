// Passing a link on.

import { element } from "./dom.js";
import { say } from "./texts.js";
import { toast } from "./toast.js";

export async function share({ url, text }) {
  try {
    await navigator.share({ url, text });
  } catch (error) {
    if (error.name !== "AbortError") copy(`${text}\n${url}`);
  }
}

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copyWithoutHttps(text);
  }
  toast(say("copied"));
}

function copyWithoutHttps(text) {
  const field = element("textarea.unseen", { readonly: "" }, text);
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  document.execCommand("copy");
  field.remove();
}
