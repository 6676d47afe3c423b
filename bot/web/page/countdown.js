// Times that count down by themselves. They go by the server's clock, since a device's may be wrong.

import { element } from "./dom.js";
import { language, say } from "./texts.js";

const HOUR = 3600;
const DAY = 24 * HOUR;
let clockError = 0;

export function setServerTime(seconds) {
  clockError = Date.now() / 1000 - seconds;
}

export function countdown(at) {
  return element("time", { "data-at": at }, timeLeft(at));
}

function timeLeft(at) {
  const seconds = Math.round(at - Date.now() / 1000 + clockError);
  if (Math.abs(seconds) >= DAY) return relative(seconds / DAY, "day");
  if (Math.abs(seconds) >= HOUR) return relative(seconds / HOUR, "hour");
  if (seconds < -60) return relative(seconds / 60, "minute");
  const left = Math.max(0, seconds);
  return say("time-left").replace("0:00", `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`);
}

function relative(amount, unit) {
  return new Intl.RelativeTimeFormat(language()).format(Math.round(amount), unit);
}

setInterval(() => {
  for (const each of document.querySelectorAll("time[data-at]")) {
    each.textContent = timeLeft(Number(each.dataset.at));
  }
}, 500);
