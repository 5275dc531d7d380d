// Nothing moves under a finger: what was last touched stays where it is on the screen.

const TOUCHABLE = "button, input, select, summary";

export class Steady {
  /** @type {Element | null | undefined} */
  #touched;
  #above = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
  }

  /** @param {Event} event */
  touch({ target }) {
    const element = target instanceof Element ? target.closest(TOUCHABLE) : null;
    // The tray is fixed, so a tap there holds nothing in place.
    this.#touched = element?.closest(".dock") ? null : element;
  }

  get isHolding() {
    return Boolean(this.#touched?.isConnected);
  }

  /** Gives back the room that was made. */
  reset() {
    this.#touched = null;
    this.#above = 0;
    Object.assign(this.root.style, { paddingTop: "", minHeight: "" });
  }

  /** Where scrolling cannot make up for a change, blank room does. @param {() => void} change */
  around(change) {
    const element = this.#touched;
    if (!element?.isConnected) {
      this.reset();
      return change();
    }
    const { style } = this.root;
    const [top, height] = [element.getBoundingClientRect().top, this.root.offsetHeight];
    style.minHeight = `${height}px`;
    change();
    const moved = element.isConnected ? element.getBoundingClientRect().top - top : 0;
    if (Math.abs(moved) < 1) return;
    const wanted = scrollY + moved - this.#above;
    this.#above = Math.max(-wanted, 0);
    style.paddingTop = `${this.#above}px`;
    style.minHeight = `${Math.max(wanted, 0) + innerHeight}px`;
    scrollTo({ top: Math.max(wanted, 0), behavior: "instant" });
  }
}
