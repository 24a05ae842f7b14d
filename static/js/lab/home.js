// The lab's forms: follows the chosen deck, ticks lists of opponents, and brings a deleted result back.
import { send } from "../http.js";
import { toast } from "../ui.js";

const form = document.getElementById("run");
const { deck, games, scenario } = form.elements;
const opponents = [...form.querySelectorAll("[name=against]")];
const complain = (error) => toast(error.message);

/** Its earlier versions and its link to tuning come from the same page, drawn for that deck. */
async function followDeck() {
  const chosen = deck.value;
  const address = new URL(location);
  address.searchParams.set("deck", chosen);
  const page = new DOMParser().parseFromString(await send("GET", address.href), "text/html");
  if (deck.value !== chosen) return;
  const other = form.elements.compare_with;
  const kept = other.value;
  other.replaceChildren(...page.getElementById(other.id).children);
  other.value = [...other.options].some(({ value }) => value === kept) ? kept : "";
  document.getElementById("tune")?.replaceWith(page.getElementById("tune"));
}

/** Until a number is typed, the games are shared out, so that a long list takes no longer. */
function countOpponents() {
  const count = scenario
    ? (JSON.parse(scenario.dataset.counts)[scenario.value] ?? 1)
    : (document.getElementById("ticked").value = opponents.filter(({ checked }) => checked).length);
  if (games.dataset.total) games.value = 10 * Math.ceil(games.dataset.total / Math.max(count, 1) / 10);
}

form.addEventListener("input", ({ target }) => {
  if (target === deck) followDeck().catch(complain);
  if (target === games) delete games.dataset.total;
  if (target === scenario || opponents.includes(target)) countOpponents();
});

addEventListener("click", ({ target: { dataset } }) => {
  if (dataset.restore) send("POST", dataset.restore).then((run) => location.assign(run.url), complain);
  if (dataset.tick === undefined) return;
  for (const box of opponents) box.checked = dataset.tick.split(" ").includes(box.value);
  countOpponents();
});

// After Back, the browser puts back the deck that was chosen, but not its versions.
addEventListener("pageshow", () => {
  if (deck && !deck.selectedOptions[0]?.defaultSelected) followDeck().catch(complain);
});
