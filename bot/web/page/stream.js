// The events of one chat. It connects again by itself, and the first event always has everything.

import { Failure, address, pause, request } from "./api.js";

// The server sends something every 20 seconds.
const SILENCE_MS = 50_000;

/** Returns the function that stops it. */
export function listen(chat, onEvent, onFailure) {
  let isStopped = false;
  let connection;
  let failures = 0;

  function take(event) {
    failures = 0;
    if (!isStopped) onEvent(event);
  }

  async function run() {
    while (!isStopped) {
      await untilVisible();
      if (isStopped) return;
      connection = new AbortController();
      const failure = await read(address("stream", chat), connection, take);
      if (isStopped || document.hidden) continue;
      // One break is usual, and is mended before anyone need know.
      if (failures > 0 || !failure.mayPass) onFailure(failure);
      await pause(failures++);
    }
  }

  // A browser allows a site only six connections, so a tab that is out of sight gives its own up.
  const closeIfHidden = () => document.hidden && connection?.abort();
  document.addEventListener("visibilitychange", closeIfHidden);
  run();
  return () => {
    isStopped = true;
    document.removeEventListener("visibilitychange", closeIfHidden);
    connection?.abort();
  };
}

function untilVisible() {
  return new Promise((resolve) => {
    if (document.hidden) document.addEventListener("visibilitychange", resolve, { once: true });
    else resolve();
  });
}

/** Returns why it ended. */
async function read(url, connection, onEvent) {
  let watchdog;
  const expectMore = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => connection.abort(), SILENCE_MS);
  };
  try {
    expectMore();
    for await (const event of events(await request(url, { signal: connection.signal }))) {
      expectMore();
      onEvent(event);
    }
  } catch (error) {
    if (error instanceof Failure) return error;
  } finally {
    clearTimeout(watchdog);
    connection.abort();
  }
  return new Failure(0);
}

// EventSource would parse them too, but it does not tell why a connection was refused.
async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const parts = (rest + chunk.value).split("\n\n");
    rest = parts.pop();
    yield* parts.map((part) => JSON.parse(part.slice("data: ".length)));
  }
}
