// Try a card: shows what the server makes of the form as it is typed.

import { send } from "../http.js";
import { onCommittedInput } from "../ui.js";

const PAUSE = 250;
const form = document.getElementById("draft");
const result = document.getElementById("result");
const problem = document.getElementById("problem");
let timer, pending;

function draft() {
  const { text, name, type, traits } = Object.fromEntries(new FormData(form));
  const stats = [...form.querySelectorAll("[data-stat]")].map((field) => [field.dataset.stat, field.value]);
  const listed = traits.split(/[/／]/).map((trait) => trait.trim()).filter(Boolean);
  return { text, name, type, traits: listed, stats: Object.fromEntries(stats) };
}

function report(error) {
  problem.hidden = !error;
  problem.textContent = error?.message ?? "";
}

async function refresh() {
  pending?.abort();
  pending = new AbortController();
  try {
    result.innerHTML = await send("POST", form.dataset.result, draft(), { signal: pending.signal });
    report(null);
  } catch (error) {
    if (error.name !== "AbortError") report(error);
  }
  result.classList.toggle("stale", !problem.hidden);
}

for (const field of form.querySelectorAll("textarea, input, select")) {
  onCommittedInput(field, () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE);
  });
}

// After Back, the browser puts back what was typed, but the page has the example's result.
addEventListener("pageshow", () => {
  if (performance.getEntriesByType("navigation")[0].type === "navigate") return;
  result.replaceChildren();
  setTimeout(refresh);
});

form.addEventListener("submit", (event) => event.preventDefault());

document.getElementById("keep")?.addEventListener("click", async ({ target }) => {
  clearTimeout(timer);
  target.disabled = true;
  try {
    location.assign((await send("POST", form.dataset.keep, draft())).url);
  } catch (error) {
    report(error);
  }
  target.disabled = false;
});
