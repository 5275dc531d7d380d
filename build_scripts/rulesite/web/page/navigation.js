// Changes pages without reloading, so that Python starts once a visit.

import { fetchPage, root, settingsOf, site } from "./site.js";
import { announce } from "./widget.js";

const BODY = ".md-container";
const withoutHash = () => location.pathname + location.search;
let shown = withoutHash();
let latestVisit = 0;

/** Records a page's own state in its URL. @param {string} url */
export function replaceUrl(url) {
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // Safari allows a hundred of these in ten seconds.
  }
  shown = withoutHash();
}

/** @param {string} href */
export function go(href) {
  const url = new URL(href, location.href);
  history.replaceState({ scroll: scrollY }, "");
  if (url.pathname + url.search !== shown || !url.hash) return void visit(url, true);
  history.pushState(null, "", url);
  announce("jumping");
  land();
  announce("navigated");
}

/** @param {URL} url @param {boolean} isNew False for Back and Forward. */
async function visit(url, isNew) {
  const thisVisit = ++latestVisit;
  document.documentElement.classList.add("loading");
  const page = await fetchPage(url.origin + url.pathname).catch(() => null);
  if (thisVisit !== latestVisit) return;
  document.documentElement.classList.remove("loading");
  const settings = page && settingsOf(page);
  const body = page?.querySelector(BODY);
  if (isNew) history.pushState(null, "", url);
  // Another version's page, or one with scripts of its own, must load whole.
  if (
    !page ||
    !body ||
    settings?.version !== site.version ||
    body.querySelector("article script:not([type$=json])")
  ) {
    return location.reload();
  }
  shown = withoutHash();
  site.game = settings.game;
  document.title = page.title;
  document.querySelector(BODY)?.replaceWith(document.adoptNode(body));
  land();
  announce("navigated");
}

/** Puts the reader where the URL points, and marks the row if it is one. */
function land() {
  document.querySelector(".landed")?.classList.remove("landed");
  const target = hashTarget();
  target?.classList.add("landed");
  const focus = target ?? document.querySelector("h1");
  focus?.setAttribute("tabindex", "-1");
  focus?.focus({ preventScroll: true });
  if (history.state?.scroll !== undefined) scrollTo(0, history.state.scroll);
  else if (target) reveal(target);
  else scrollTo(0, 0);
}

function hashTarget() {
  try {
    return document.getElementById(decodeURIComponent(location.hash.slice(1)));
  } catch {
    return null;
  }
}

/** @param {HTMLElement} target */
function reveal(target) {
  const scroll = () => target.scrollIntoView({ block: target.matches("tr") ? "center" : "start" });
  scroll();
  // A long table lays out only the rows near the screen, so the first jump is an estimate.
  if (target.closest(".long")) requestAnimationFrame(() => requestAnimationFrame(scroll));
}

/** @param {MouseEvent} event */
function follow(event) {
  const link = event.target instanceof Element && event.target.closest("a[href]");
  const isPlain = !(
    event.metaKey ||
    event.ctrlKey ||
    event.shiftKey ||
    event.altKey ||
    event.button
  );
  if (!(link instanceof HTMLAnchorElement) || !isPlain || event.defaultPrevented) return;
  const isOurs = link.href.startsWith(root.href) && link.pathname.endsWith("/");
  if (isOurs && !link.target && !link.download) {
    event.preventDefault();
    go(link.href);
  }
}

export function startNavigation() {
  // These outlive the page that they came with, so their URLs must not be relative to it.
  for (const link of document.querySelectorAll("link[rel*=icon], link[rel=manifest], .top a")) {
    link.setAttribute("href", /** @type {HTMLAnchorElement} */ (link).href);
  }
  document.addEventListener("click", follow);
  addEventListener("popstate", () => {
    if (withoutHash() !== shown) return void visit(new URL(location.href), false);
    latestVisit++;
    document.documentElement.classList.remove("loading");
    land();
    announce("navigated");
  });
  hashTarget()?.classList.add("landed");
}
