// Keeps a running simulation's figures up to date, and opens its games.
import { send } from "../http.js";
import { follow } from "../jobs.js";
import { toast } from "../ui.js";

const POLL_MS = 700;
const lab = document.getElementById("lab");
const figures = document.getElementById("figures");
const form = document.getElementById("open-game");

async function refresh() {
  figures.innerHTML = await send("GET", "?live");
}

async function keepFresh() {
  const cancel = lab.querySelector("[data-do=cancel]");
  while (figures.querySelector("[data-state=running]")) {
    cancel.hidden = false;
    await new Promise((wake) => setTimeout(wake, POLL_MS));
    if (!document.hidden) await refresh().catch(() => {}); // the next poll tries again
  }
  cancel.hidden = true;
}

async function openGame(game) {
  form.scrollIntoView({ block: "nearest" });
  const job = await follow(await send("POST", `${lab.dataset.api}open/`, game), form);
  if (job.result) location.assign(job.result.url);
}

const actions = {
  cancel: () => send("POST", `${lab.dataset.api}cancel/`).then(refresh),
  open: (button) => openGame({ index: Number(button.dataset.index) }),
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
