// The tools around the table: hints, the whole log, free moves, links and the other dialogs.
import { send } from "../http.js";
import { freeForms } from "./free_moves.js";
import { markMove } from "./gallery.js";
import { act, address, ask, page, post, words } from "./session.js";
import { closeDialogs } from "./taps.js";
import { listenToTools, open } from "./tools.js";

const log = document.querySelector("#log");
const hint = document.querySelector("#hint");
const confirmation = document.querySelector("#confirm");
let hinted;

const TOOLS = {
  open,
  free(button) {
    const { verb } = button.dataset;
    document.querySelector("#free .free-forms").replaceChildren(...freeForms(verb ? `form[data-verb="${verb}"]` : "form"));
    open(button);
  },
  async log(button) {
    log.querySelector("ol").replaceChildren();
    await readLog();
    open(button);
    log.querySelector("ol").lastElementChild?.scrollIntoView();
  },
  earlier: (button) => readLog(button.dataset.until),
  async hint() {
    const { move, label, reason, version } = await ask("hint/");
    markMove(JSON.stringify(move));
    hint.hidden = false;
    hint.querySelector("p").textContent = `${label} — ${reason}`;
    hinted = { move, version };
  },
  followHint: () => act("move", hinted),
  closeHint() {
    hint.hidden = true;
    markMove(null);
  },
  async save(button) {
    closeDialogs();
    const href = URL.createObjectURL(new Blob([await ask("scenario/")]));
    Object.assign(document.createElement("a"), { href, download: button.dataset.file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  invite(button) {
    closeDialogs();
    post("invite/", { seat: Number(button.dataset.seat) });
  },
};

export function listenToMenu() {
  listenToTools(TOOLS);
  document.addEventListener("click", askFirst, { capture: true });
  page.addEventListener("drawn", TOOLS.closeHint);
}

// A button with `data-confirm` opens a dialog, and its copy in there does the deed.
function askFirst(event) {
  const button = event.target.closest("[data-confirm]");
  if (!button) return;
  event.stopPropagation();
  const sure = Object.assign(button.cloneNode(true), { className: "button danger sure" });
  delete sure.dataset.confirm;
  confirmation.querySelector("h2").textContent = button.textContent;
  confirmation.querySelector("p").textContent = button.dataset.confirm;
  confirmation.querySelector(".sure")?.remove();
  confirmation.querySelector("footer").append(sure);
  closeDialogs();
  confirmation.showModal();
}

async function readLog(until = "") {
  const { html, earlier } = await send("GET", address(words.log, { until }));
  log.querySelector("ol").insertAdjacentHTML("afterbegin", html);
  const more = log.querySelector("[data-tool=earlier]");
  more.hidden = !earlier;
  more.dataset.until = earlier;
}
