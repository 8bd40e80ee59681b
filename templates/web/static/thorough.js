// The thorough check of a game, which runs behind the page. The element #trial has
// its address, a key that changes only with the game, and its state.

import { find, on } from "./dom.js";
import { explain, load, show } from "./live.js";

/** @type {{key: string | undefined, request: AbortController} | undefined} */
let running;
/** @type {string | undefined} the key of a check that was stopped or that failed, which must not start by itself */
let givenUp;

const trial = () => find("#trial", HTMLElement);

/** Starts, keeps or drops the check, as the page now requires. */
export function followTrial() {
  const { key, state } = trial()?.dataset ?? {};
  if (running && running.key === key && state !== "done") return mark("running");
  stop();
  if (state !== "running") return;
  if (key === givenUp) mark("idle");
  else start();
}

/**
 * @param {"idle" | "running"} state
 * @param {string} [failure]
 */
function mark(state, failure = "") {
  const box = trial();
  if (!box) return;
  const hadFocus = box.contains(document.activeElement);
  box.dataset.state = state;
  find("#trial-failure", HTMLElement)?.replaceChildren(failure);
  if (hadFocus) find(state === "idle" ? "#trial-start" : "#trial-stop", HTMLElement)?.focus();
}

function stop() {
  running?.request.abort();
  running = undefined;
}

async function start() {
  stop();
  const { key, address } = trial()?.dataset ?? {};
  if (!address) return;
  const request = new AbortController();
  running = { key, request };
  mark("running");
  try {
    const page = await load(address, { signal: request.signal });
    running = undefined;
    // If the kit has changed meanwhile, the server now has its answer ready.
    if (trial()?.dataset.address === address) show(page);
    else start();
  } catch (error) {
    if (request.signal.aborted) return;
    running = undefined;
    givenUp = key;
    mark("idle", explain(error));
  }
}

on("click", "#trial-start", HTMLElement, (_, event) => {
  event.preventDefault();
  givenUp = undefined;
  start();
});

on("click", "#trial-stop", HTMLElement, (_, event) => {
  event.preventDefault();
  givenUp = running?.key;
  stop();
  mark("idle");
});

addEventListener("pagehide", stop);
addEventListener("pageshow", ({ persisted }) => persisted && followTrial());
