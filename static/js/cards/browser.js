// Searches as you type. The server edits the query and draws the results; this only swaps them in.
import { send } from "../http.js";
import { morphChildren } from "../morph.js";
import { onKept } from "../present.js";
import { isComposing, isTyping, onCommittedInput, toast } from "../ui.js";

const PAUSE_MS = 120;
const form = document.getElementById("search");
const filters = document.querySelector(".filters");
const results = () => document.getElementById("results");
let request, timer;
let typing = null; // the search that a run of keystrokes has reached: it has one entry in the history
let refining = Promise.resolve();

async function show(parameters, { record = "pushState", keepInput = false } = {}) {
  clearTimeout(timer);
  request?.abort();
  request = new AbortController();
  const view = parameters.get("view");
  const typed = form.q.value;
  parameters.set("partial", "1");
  results().ariaBusy = "true";
  try {
    results().outerHTML = await send("GET", `?${parameters}`, undefined, { signal: request.signal });
  } catch (error) {
    if (error.name === "AbortError") return;
    results().ariaBusy = "false";
    return void toast(error.message);
  }
  const { query, address } = results().dataset;
  const target = new URL(address === "?" ? location.pathname : address, location);
  if (record && target.href !== location.href) history[record](null, "", target);
  if (!keepInput && form.q.value === typed) form.q.value = query;
  form.view.disabled = !view;
  document.getElementById("announcer").textContent = results().querySelector("[data-announce]").textContent;
  markChosen();
  return true;
}

function markChosen() {
  const chosen = JSON.parse(results().dataset.chosen);
  const terms = Object.entries(chosen).flatMap(([field, values]) => values.map((value) => `${field}:${value}`));
  for (const chip of filters.querySelectorAll("button")) chip.ariaPressed = terms.includes(chip.value);
  for (const menu of filters.querySelectorAll("select")) menu.value = chosen[menu.dataset.field]?.[0] ?? "";
  // Changing the language or theme returns to this address.
  for (const field of document.querySelectorAll(".masthead [name=next]")) field.value = location.pathname + location.search;
}

const current = (extra) => new URLSearchParams({ ...Object.fromEntries(new FormData(form)), ...extra });

/** Each filter edits the query that the one before it left, so they wait their turn. */
function refine(change) {
  typing = null;
  refining = refining.then(() => show(current(change)));
}

/** A search that found cards keeps its entry once it is submitted, erased or typed over. */
async function searchTyped(isFinal) {
  const query = form.q.value;
  const goesOn = typing && (typing.isErasing || !typing.found || query.startsWith(typing.query));
  const before = results().dataset.query;
  if (!(await show(current(), { record: goesOn ? "replaceState" : "pushState", keepInput: true }))) return;
  const found = results().querySelector("li") && !results().querySelector("h2");
  typing = isFinal ? null : { query, found, isErasing: query !== before && before.startsWith(query) };
}

onCommittedInput(form.q, () => {
  clearTimeout(timer);
  timer = setTimeout(searchTyped, PAUSE_MS);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.name) refine({ toggle: event.submitter.value });
  else searchTyped(true);
});
filters.addEventListener("change", ({ target }) => refine({ choose: `${target.dataset.field}:${target.value}` }));
addEventListener("popstate", () => {
  typing = null;
  show(new URLSearchParams(location.search), { record: null });
});

onKept(async () => {
  const [shown, parameters] = [results(), new URLSearchParams(location.search)];
  parameters.set("partial", "1");
  const page = new DOMParser().parseFromString(await send("GET", `?${parameters}`), "text/html");
  if (shown === results()) morphChildren(shown, page.getElementById("results"));
});

addEventListener("click", async (event) => {
  const link = event.target.closest("#results a[href^='?']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  typing = null;
  await show(new URLSearchParams(link.search));
  cards()[0]?.focus({ preventScroll: true });
  scrollTo(0, 0);
});

const cards = () => [...results().querySelectorAll("li a")];

function step(key) {
  const columns = results().querySelector(".tiles") ? getComputedStyle(results().querySelector(".tiles")).gridTemplateColumns.split(" ").length : 1;
  return { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
}

addEventListener("keydown", (event) => {
  if (event.target === form.q && event.key === "Enter" && isComposing(event)) return event.preventDefault();
  if (isComposing(event) || event.ctrlKey || event.metaKey || event.altKey) return;
  const place = cards().indexOf(event.target);
  let next;
  if (event.key === "/" && !isTyping(event)) next = form.q;
  else if (event.target === form.q && event.key === "ArrowDown") next = cards()[0];
  else if (place >= 0 && step(event.key)) next = place + step(event.key) < 0 ? form.q : cards()[place + step(event.key)];
  if (!next) return;
  event.preventDefault();
  next.focus();
});

markChosen();
