// A browser brings the focus into the window, and a field clear of the on-screen keyboard.
// It may leave either under a bar, ours or a host's.

// An address bar that slides in takes less, and the reader is then scrolling.
const LEAST_KEYBOARD = 120;
const RIM = 4;
const TYPED_IN = ".field :is(input:not([type=checkbox]), textarea)";

/** Whether it stays put as `focused` scrolls. @param {Element | null} element @param {Element} focused @returns {boolean} */
function isInBar(element, focused) {
  if (!element || element.contains(focused)) return false;
  const stays = /fixed|sticky/.test(getComputedStyle(element).position);
  return stays || isInBar(element.parentElement, focused);
}

/** @param {string} kinds */
function uncover(kinds) {
  const focused = document.activeElement;
  if (!focused?.matches(kinds)) return;
  const { left, top, bottom, width, height } = focused.getBoundingClientRect();
  const isCovered = [top + RIM, bottom - RIM].some((y) =>
    isInBar(document.elementFromPoint(left + width / 2, y), focused),
  );
  // The middle of something tall, such as a table that scrolls, is not where its reader starts.
  if (isCovered && height < innerHeight / 2) focused.scrollIntoView({ block: "center" });
}

/** @param {string} kinds */
const uncoverSoon = (kinds) => requestAnimationFrame(() => uncover(kinds));

export function startUncovering() {
  document.addEventListener("keydown", ({ key }) => key === "Tab" && uncoverSoon(".widget *"));
  // Asking for the height lays the page out, so it waits until a keyboard may be coming.
  let height = 0;
  document.addEventListener("focusin", () => {
    height = visualViewport?.height ?? 0;
    uncoverSoon(TYPED_IN);
  });
  visualViewport?.addEventListener("resize", () => {
    const before = height;
    height = visualViewport?.height ?? 0;
    if (before - height > LEAST_KEYBOARD) uncoverSoon(TYPED_IN);
  });
}
