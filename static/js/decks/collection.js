// Counting printings. A tap sends "one more" or "one fewer", and only a typed number a total.
import { collectionOutbox, deckOutbox } from "./pages.js";

const list = () => document.querySelector(".holdings");

/** Each count as the server last gave it, with the edits that are still on their way. */
function paint(except = null) {
  if (!list()) return;
  const { entries } = collectionOutbox(list().dataset.url);
  for (const input of list().querySelectorAll("[data-printing]")) {
    let count = Number(input.defaultValue);
    for (const { edit } of entries) {
      const given = edit.counts?.[input.dataset.printing];
      if (given !== undefined) count = Math.max(0, given + (edit.add ? count : 0));
    }
    if (input !== except) input.value = count;
  }
}

function save(input, count, add) {
  collectionOutbox(list().dataset.url).push({ counts: { [input.dataset.printing]: count }, add });
  typing = null;
  paint();
}

let typing = null;
document.addEventListener("input", ({ target }) => target.dataset.printing && (typing = target));

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".holdings [data-by]");
  if (button) save(button.parentNode.querySelector("input"), Number(button.dataset.by), true);
  const { collection, product } = target.dataset;
  const outbox = product && collectionOutbox(collection);
  if (outbox && !outbox.entries.some(({ edit }) => edit.product === product)) outbox.push({ product, add: true });
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.printing && target.reportValidity()) save(target, Number(target.value), false);
});

// The arrow keys are steps too, where the browser would make a total of them.
document.addEventListener("keydown", (event) => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!by || !event.target.dataset.printing || event.target === typing) return;
  event.preventDefault();
  save(event.target, by, true);
});

document.addEventListener("counted", ({ detail: counts }) => {
  for (const input of document.querySelectorAll("[data-printing]")) input.defaultValue = counts[input.dataset.printing] ?? input.defaultValue;
  paint(typing);
});
document.addEventListener("redrawn", () => paint(typing));
paint();

// A card's page also counts it in the reader's decks.
function addToDeck(element, deck, by) {
  const { card, section } = element.closest("[data-section]").dataset;
  deckOutbox(deck).push({ intents: [{ do: "add", section, card, by, any_art: true }] });
}

document.addEventListener("click", ({ target }) => {
  const row = target.dataset.by && target.closest("[data-deck]");
  if (row) addToDeck(row, row.dataset.deck, Number(target.dataset.by));
});

document.addEventListener("submit", (event) => {
  if (!event.target.matches(".add-to-deck")) return;
  event.preventDefault();
  addToDeck(event.target, event.target.elements.deck.value, 1);
});
