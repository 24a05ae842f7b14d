// Keeps the page in step with the saved table: sends actions, polls, and lets bots move.
import { send } from "../http.js";
import { onReturn } from "../present.js";
import { toast } from "../ui.js";
import { redraw } from "./motion.js";

const POLL_MS = 1000;
const IDLE_POLL_MS = 5000; // alone at a table, only another tab can change it
const BOT_PAUSE_MS = 450; // long enough to follow one move before the next
const BATTLE_PAUSE_MS = 1300; // and to read how a battle ended

export const page = document.querySelector("#table");
export const words = page.dataset;
export const state = () => page.querySelector(".state");

const pinnedSeat = new URLSearchParams(location.search).get("seat");
let busy = false;
let thinking;
let timer;

export function address(base, parameters = {}) {
  const query = new URLSearchParams(parameters);
  if (pinnedSeat) query.set("seat", pinnedSeat);
  return `${base}?${query}`;
}

export const ask = (path, parameters) => send("GET", address(words.api + path, parameters));

export async function act(action, details = {}) {
  // Undo or concede, asked while a bot thinks, is meant for whatever it comes up with.
  if (thinking) await thinking;
  const { version, seat } = state().dataset;
  return post("actions/", { action, version: Number(version), seat: Number(seat), ...details });
}

export async function post(path, body) {
  if (busy) return;
  setBusy(true);
  try {
    show(await send("POST", address(words.api + path, { draw: 1 }), body));
  } catch (error) {
    await refresh({ anyway: true });
    const isUntold = page.dispatchEvent(new CustomEvent("refused", { detail: error, cancelable: true }));
    // Two pages may ask the same bot to move; the slower one has lost nothing.
    if (isUntold && (body.action !== "advance" || error.status !== 409)) toast(error.message);
    if (body.action === "advance" && error.status !== 409) return schedule(IDLE_POLL_MS);
  } finally {
    setBusy(false);
  }
  schedule();
}

export function start() {
  setBusy(false);
  onReturn(() => schedule(0));
  page.dispatchEvent(new Event("drawn"));
  schedule();
}

// The page arrives busy: until its scripts have loaded, a tap would be lost.
export function setBusy(value) {
  busy = value;
  page.setAttribute("aria-busy", value);
}

export function show(answer) {
  if (!answer?.html) return;
  redraw(state(), answer.html);
  page.dispatchEvent(new Event("drawn"));
}

// Any other version is news, an earlier one too: the site may have been restored from a backup.
async function refresh({ anyway = false } = {}) {
  const drawn = state();
  try {
    const answer = await ask("", { draw: 1, since: anyway ? "" : drawn.dataset.version });
    if (state() === drawn && (anyway || !busy)) show(answer); // or a move has overtaken it
    page.classList.remove("offline");
  } catch (error) {
    if (error.status === 404) location.reload();
    page.classList.add("offline");
  }
}

function schedule(delay) {
  const waits = state().dataset;
  clearTimeout(timer);
  if ("closed" in waits) return;
  const pause = state().querySelector(`.line-battle[data-step="${waits.step}"]`) ? BATTLE_PAUSE_MS : BOT_PAUSE_MS;
  const usual = "bot" in waits ? pause : "shared" in waits ? POLL_MS : IDLE_POLL_MS;
  timer = setTimeout(tick, delay ?? usual);
}

async function tick() {
  if (document.hidden || busy) return schedule();
  if ("bot" in state().dataset) {
    thinking = act("advance").finally(() => (thinking = null));
    return;
  }
  await refresh();
  schedule();
}
