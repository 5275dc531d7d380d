// Typing replaces a number or a query, which is what a tap on one nearly always means.

/** @param {EventTarget | null} target */
const overtyped = (target) =>
  target instanceof HTMLInputElement && target.matches(".stepper input, rs-search input")
    ? target
    : null;

export function startOvertyping() {
  let wasFocused = false;
  document.addEventListener("focusin", ({ target }) => overtyped(target)?.select());
  document.addEventListener("pointerdown", ({ target }) => {
    wasFocused = target === document.activeElement;
  });
  // WebKit places the caret once the tap's events are over, which undoes the selection.
  document.addEventListener("click", ({ target }) => {
    const input = overtyped(target);
    if (input && !wasFocused) setTimeout(() => input === document.activeElement && input.select());
  });
}
