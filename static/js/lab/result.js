// Keeps a running simulation's figures up to date, and opens its games.
import { send } from "../http.js";
import { follow } from "../jobs.js";
import { toast } from "../ui.js";

const POLL_MS = 700;
const lab = document.getElementById("lab");
const figures = document.getElementById("figures");
const form = document.getElementById("open-game");

async function refresh() {
  figures.innerHTML = await send("GET", `${location.search || "?"}&live`);
}

async function keepFresh() {
  const cancel = lab.querySelector("[data-do=cancel]");
  while (figures.querySelector("[data-state=running]")) {
    cancel.hidden = false;
    await new Promise((wake) => setTimeout(wake, POLL_MS));
    if (!document.hidden) await refresh().catch(() => {}); // the next poll tries again
  }
  cancel.hidden = true;
  if (!form) return;
  form.elements.number.max = figures.querySelector("[data-games-each]").dataset.gamesEach;
  form.hidden = form.elements.number.max === "0";
}

async function openGame(game) {
  form.scrollIntoView({ block: "nearest" });
  const job = await follow(await send("POST", `${lab.dataset.api}open/`, game), form);
  if (job.result) location.assign(job.result.url);
}

const actions = {
  cancel: () => send("POST", `${lab.dataset.api}cancel/`).then(refresh),
  playOn: () => send("POST", `${lab.dataset.api}play-on/`).then(refresh).then(keepFresh),
  save: () => send("POST", `${lab.dataset.api}save/`).then((deck) => location.assign(deck.url)),
  open: ({ dataset }) => openGame({ index: Number(dataset.index), version: Number(dataset.version) }),
  async delete() {
    await send("DELETE", lab.dataset.api);
    location.assign(lab.dataset.home);
  },
};

const complain = (error) => toast(error.message);

lab.addEventListener("click", ({ target }) => actions[target.dataset.do]?.(target).catch(complain));
form?.addEventListener("submit", (event) => {
  event.preventDefault();
  const chosen = (name) => Number(form.elements[name]?.value ?? 0);
  openGame({ index: chosen("number") - 1, version: chosen("version"), opponent: chosen("opponent") }).catch(complain);
});
keepFresh();
