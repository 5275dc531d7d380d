// The buttons beside a number field. Phone keypads have no minus key, so these stand in.

/** @param {HTMLInputElement} input @param {string} text */
export function enter(input, text) {
  input.value = text;
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
}

/** @param {HTMLInputElement} input @param {number} direction */
function stepped(input, direction) {
  const by = Number(input.dataset.by);
  const low = Number(input.dataset.min ?? -Infinity);
  const high = Number(input.dataset.max ?? Infinity);
  const typed = Number(
    input.value
      .replace("−", "-")
      .replace(/,(\d\d?)$/, ".$1")
      .replace(/,/g, ""),
  );
  const next = (Math.round((typed || 0) / by) + direction) * by;
  return String(Math.min(high, Math.max(low, Number(next.toFixed(6)))));
}

/** @param {string} text */
function withOtherSign(text) {
  if (/^[-−]/.test(text)) return text.slice(1);
  return text === "0" ? "-" : `-${text.replace(/^\+/, "")}`;
}

/** Draws a total with the odds that gamerules gave. @param {Rollable} rollable */
export function roll({ totals, ways }) {
  let left = Math.random() * ways.reduce((sum, count) => sum + count);
  for (const [index, count] of ways.entries()) {
    left -= count;
    if (left < 0) return String(totals[index]);
  }
  return String(totals.at(-1));
}

export function startSteppers() {
  document.addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest(".stepper button") : null;
    const input = button?.parentElement?.querySelector("input");
    if (!button || !input) return;
    const step = button.getAttribute("data-step");
    enter(input, step ? stepped(input, Number(step)) : withOtherSign(input.value.trim()));
    if (input.value === "-") {
      input.focus();
      input.setSelectionRange(1, 1);
    }
  });
}
