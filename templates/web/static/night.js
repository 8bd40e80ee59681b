// The lotto night screen.

import { find, need, on } from "./dom.js";
import { submit } from "./live.js";
import { keep, recall } from "./store.js";

// The address holds the night. This copy is for a tab that was closed.
function remember() {
  const begun = need("#night", HTMLElement).dataset.called !== "0";
  if (begun) keep("localStorage", "night", location.search);
  const saved = recall("localStorage", "night");
  need("#resume", HTMLElement).hidden = begun || !saved;
  need("#resume a", HTMLAnchorElement).href = location.pathname + saved;
}

on("submit", "form", HTMLFormElement, async (form, event) => {
  event.preventDefault();
  const question = event.submitter?.dataset.confirm;
  if (document.body.ariaBusy) return; // a double press must not lose a ball
  if (question && !confirm(question)) return;
  const data = new FormData(form, event.submitter);
  // What was typed at the desk but not yet checked goes along.
  for (const name of ["seed", "cards"]) data.set(name, need(`#${name}`, HTMLInputElement).value);
  if ((await submit(form, data, { step: Boolean(question) })) !== "shown") return;
  remember();
  find("#claim", HTMLElement)?.scrollIntoView({ block: "nearest" });
});

// A double click, like a key held down, would draw a ball that nobody saw.
on("click", "#caller button", HTMLElement, (_, event) => event.detail > 1 && event.preventDefault());
on("keydown", "#caller", HTMLElement, (_, event) => event.repeat && event.key === "Enter" && event.preventDefault());

remember();
