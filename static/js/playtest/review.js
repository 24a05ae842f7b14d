// A replay's page. It asks the server for one step after another, and changes none of them.
import { newKey, send } from "../http.js";
import { follow } from "../jobs.js";
import { onReturn, refresh } from "../present.js";
import { toast } from "../ui.js";
import { fitLabels } from "./fit.js";
import { listenForKeys } from "./keys.js";
import { ask, page, setBusy, show, state, words } from "./session.js";
import { closeDialogs, listenForTaps } from "./taps.js";
import { listenToTools, open } from "./tools.js";

const CONSENT_POLL_MS = 2000;

const slider = page.querySelector("[type=range]");
const [first, last] = [Number(slider.min), Number(slider.max)];
const turns = page.querySelector("[data-turns]").dataset.turns.split(" ").map(Number);
const log = page.querySelector(".log.whole");
const seat = Number(state().dataset.seat);
const concealed = "concealed" in state().dataset;
const tool = (name) => page.querySelector(`[data-tool=${name}]`);
const complain = (error) => toast(error.message, { stays: words.close });

let wanted = Number(state().dataset.step);
let loading = false;
let copyKey = newKey();

const TOOLS = {
  open,
  previous: () => go(wanted - 1),
  next: () => go(wanted + 1),
  previousTurn: () => go(turns.findLast((step) => step < wanted) ?? first),
  nextTurn: () => go(turns.find((step) => step > wanted) ?? last),
  jump(button) {
    closeDialogs();
    return go(Number(button.dataset.step));
  },
  log(button) {
    document.querySelector("#log ol").innerHTML = log.innerHTML;
    open(button);
    document.querySelector("#log .now")?.scrollIntoView({ block: "center" });
  },
  sit: (button) => location.assign(`?seat=${button.dataset.seat}&step=${wanted}`),
  disclose: () => act("disclose"),
  async playOn() {
    if (concealed) return document.querySelector("#consent").showModal();
    const copy = await send("POST", `${words.api}copy/`, { seat, step: wanted }, { key: copyKey });
    location.assign(copy.url);
  },
  async analyse(button) {
    button.hidden = true;
    try {
      const answer = await send("POST", `${words.api}analysis/`, { seat, step: first });
      if (answer.url) await follow(answer, page);
      await refresh();
      await load();
    } finally {
      tool("analyse")?.removeAttribute("hidden");
    }
  },
};

function go(step) {
  slider.value = step; // which keeps it within the game
  wanted = slider.valueAsNumber;
  return load();
}

// One request at a time, so that a held key or a slow line skips steps and never queues them.
async function load() {
  if (loading) return;
  loading = true;
  try {
    for (let step; step !== wanted; ) show(await ask("step/", { step: (step = wanted), seat, draw: 1 }));
  } catch (error) {
    slider.value = wanted = Number(state().dataset.step);
    throw error;
  } finally {
    loading = false;
  }
}

async function act(action) {
  closeDialogs();
  try {
    await send("POST", `${words.table}actions/`, { action, step: first, version: Number(state().dataset.version) });
  } finally {
    await load();
  }
}

async function watchForConsent() {
  try {
    if (!document.hidden && (await send("GET", `${words.table}?since=${state().dataset.version}`))) await load();
  } catch {
    // The next look tries again.
  }
  setTimeout(watchForConsent, CONSENT_POLL_MS);
}

function drawn() {
  const now = state().dataset;
  const step = Number(now.step);
  history.replaceState(null, "", `?seat=${seat}&step=${step}`);
  if (concealed && !("concealed" in now)) return location.reload();
  tool("playOn").disabled = "over" in now;
  for (const line of log.children) {
    line.classList.toggle("now", Number(line.dataset.step) === step);
    line.classList.toggle("ahead", line.dataset.step > step);
  }
  const reached = log.querySelector(".ahead") ?? log.lastElementChild;
  if (reached) log.scrollTop = reached.offsetTop - log.clientHeight / 2;
}

for (const line of log.children) {
  const number = Object.assign(document.createElement("button"), { className: "step", textContent: line.dataset.step });
  line.prepend(number);
}
slider.addEventListener("input", () => go(slider.valueAsNumber).catch(complain));
slider.addEventListener("pointerup", () => slider.blur()); // or it would keep the keys
page.addEventListener("drawn", drawn);
addEventListener("pageshow", () => (copyKey = newKey()));
onReturn(() => concealed && load());

listenForTaps({
  "[data-action]": (button) => act(button.dataset.action).catch(complain),
  "li[data-step]": (line) => TOOLS.jump(line).catch(complain),
});
listenForKeys();
listenToTools(TOOLS);
fitLabels();
setBusy(false);
page.dispatchEvent(new Event("drawn"));
tool("analyse")?.click();
if (concealed) watchForConsent();
