// A page that is reached by Back, or was left open, catches up with the server.
// Its #live element is redrawn. A page without one is loaded again if it has changed.
import { morphChildren } from "./morph.js";

const CHANGED = "longbox.changed";
const POLL_MS = 30_000;
const SETTLE_MS = 100; // one return fires several events
const IN_USE = ":modal, .job:not([hidden])";

const served = { address: addressOf(location), content: contentOf(document) };
let ownWay, insteadOfReload, timer;
let typed = false;
let asked = 0;

/** For a page that its script draws: `catchUp` is called in place of the usual way. */
export function onReturn(catchUp) {
  ownWay = catchUp;
}

/** For a page that can redraw a part: `catchUp` is called when it cannot be loaded again. */
export function onKept(catchUp) {
  insteadOfReload = catchUp;
}

/** Tells this browser's other tabs that something was changed. */
export function announceChange() {
  try {
    localStorage.setItem(CHANGED, Math.random());
  } catch {
    // They catch up when they are looked at.
  }
}

/** Redraws #live from a fresh copy of the page, and resolves with whether that had one. */
export async function refresh(request) {
  const mine = ++asked;
  const fresh = (await fetchPage(request)).page.getElementById("live");
  if (fresh && mine === asked) {
    const live = document.getElementById("live");
    morphChildren(live, fresh);
    live.dispatchEvent(new Event("redrawn", { bubbles: true }));
  }
  return Boolean(fresh);
}

async function fetchPage(request) {
  const response = await fetch(location.href, { cache: "no-cache", ...request });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return { page, status: response.status };
}

function addressOf({ pathname, search }) {
  return pathname + search;
}

/** What a page says, less what differs each time that it is drawn. */
function contentOf(page) {
  const copy = document.createElement("template"); // a clone would fetch every picture
  copy.innerHTML = page.querySelector("main")?.innerHTML ?? "";
  for (const part of copy.content.querySelectorAll("[name=csrfmiddlewaretoken], [data-flash]")) part.remove();
  return copy.innerHTML;
}

/** A #live inside a form shows what was typed there, and not what is stored. */
const isLive = () => Boolean(document.querySelector("#live:not(form *)"));

async function usualWay() {
  if (isLive() && (await refresh())) return;
  const wouldLose = () => typed || document.querySelector(IN_USE);
  if (wouldLose() || "posted" in document.body.dataset || addressOf(location) !== served.address) return insteadOfReload?.();
  const { page, status } = await fetchPage();
  if ([200, 404].includes(status) && contentOf(page) !== served.content && !wouldLose()) location.reload();
}

function catchUp() {
  if (document.hidden) return;
  clearTimeout(timer);
  timer = setTimeout(async () => {
    try {
      await (ownWay ?? usualWay)();
    } catch {
      // The server is out of reach: coming online tries again.
    }
  }, SETTLE_MS);
}

addEventListener("pageshow", ({ persisted }) => {
  if (persisted || performance.getEntriesByType("navigation")[0]?.type === "back_forward") catchUp();
});
addEventListener("focus", catchUp);
addEventListener("online", catchUp);
addEventListener("storage", ({ key }) => key === CHANGED && catchUp());
document.addEventListener("visibilitychange", catchUp);
setInterval(() => (ownWay || isLive()) && catchUp(), POLL_MS);

addEventListener("input", () => (typed = true));
addEventListener("submit", (event) => {
  if (event.defaultPrevented) return;
  typed = false;
  if (event.target.method === "post") addEventListener("pagehide", announceChange, { once: true });
});
