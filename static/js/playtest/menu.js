// The tools around the table: hints, the whole log, free moves, links and the other dialogs.
import { send } from "../http.js";
import { toast } from "../ui.js";
import { freeForms } from "./free_moves.js";
import { choicesFor } from "./gallery.js";
import { act, address, ask, post, state, words } from "./session.js";
import { closeDialogs } from "./taps.js";

const log = document.querySelector("#log");

const TOOLS = {
  open(button) {
    closeDialogs();
    document.getElementById(button.dataset.dialog).showModal();
  },
  free(button) {
    document.querySelector("#free .free-forms").replaceChildren(...freeForms("form"));
    TOOLS.open(button);
  },
  async log(button) {
    log.querySelector("ol").replaceChildren();
    await readLog();
    TOOLS.open(button);
    log.querySelector("ol").lastElementChild?.scrollIntoView();
  },
  earlier: (button) => readLog(button.dataset.until),
  async hint() {
    const { move, label, reason, version } = await ask("hint/");
    const button = choicesFor("[data-move]").find((b) => b.dataset.move === JSON.stringify(move));
    const { forCard, forZone } = button?.dataset ?? {};
    state().querySelector(`.piece[data-id="${forCard}"], [data-zone="${forZone}"]`)?.classList.add("hinted");
    const run = () => act("move", { move, version });
    toast(`${label} — ${reason}`, { action: { label: words.playIt, run } });
  },
  async copy(button) {
    const input = button.previousElementSibling;
    input.select();
    await navigator.clipboard?.writeText(input.value);
    if (navigator.clipboard) toast(words.copied);
  },
  invite(button) {
    closeDialogs();
    post("invite/", { seat: Number(button.dataset.seat) });
  },
};

export function listenToMenu() {
  document.addEventListener("click", async ({ target, offsetX: x, offsetY: y }) => {
    const outside = x < 0 || y < 0 || x > target.offsetWidth || y > target.offsetHeight;
    if (target.matches("dialog") && outside) target.close();
    const button = target.closest("[data-tool]");
    try {
      await TOOLS[button?.dataset.tool]?.(button);
    } catch (error) {
      toast(error.message);
    }
  });
}

async function readLog(until = "") {
  const { html, earlier } = await send("GET", address(words.log, { until }));
  log.querySelector("ol").insertAdjacentHTML("afterbegin", html);
  const more = log.querySelector("[data-tool=earlier]");
  more.hidden = !earlier;
  more.dataset.until = earlier;
}
