// What the fields of layout.html do besides holding a value.

import { find, on } from "./dom.js";

/**
 * Brings a field into sight, and puts the caret in it.
 * @param {Element | null | undefined} field
 */
export function leadTo(field) {
  if (!field) return;
  field.closest("details")?.setAttribute("open", "");
  field.scrollIntoView({ block: "center" });
  const control =
    find("[aria-invalid]", HTMLElement, field) ?? find("input:not([type=hidden]), select", HTMLElement, field);
  control?.focus({ preventScroll: true });
}

/** Shows the seed that was drawn for a box just emptied. It is selected, so typing still replaces it. */
export function showDrawnSeed() {
  const box = find("input[data-seed]:focus", HTMLInputElement);
  if (!box || box.value.trim() || !box.defaultValue) return;
  box.value = box.defaultValue;
  box.select();
}

on("click", 'a[href^="#field-"]', HTMLAnchorElement, (link, event) => {
  event.preventDefault();
  leadTo(document.getElementById(link.hash.slice(1)));
});

// A list of usual values and its box are one setting. This listener captures, to come before the form's.
document.addEventListener(
  "input",
  ({ target }) => {
    const either = target instanceof Element && target.closest(".either");
    if (!either) return;
    for (const half of either.querySelectorAll("input, select")) {
      if (half !== target && "value" in half) half.value = "";
    }
  },
  { capture: true },
);
