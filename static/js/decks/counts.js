// The buttons that add and remove cards, and the numbers beside them.
// An element with data-key stands for one printing, or with data-any for all of a card's.
// A button sends what it means (decks/building/intents.py). The changes beside that are only a guess to show.

const MAYBE = "maybe";

export class Counts {
  #codes = new Map(); // the card that each printing key belongs to

  constructor(draft) {
    this.draft = draft;
    document.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-by], [data-move], [data-art]");
      const item = button?.closest("[data-key]");
      if (!item) return;
      if ("by" in button.dataset) this.step(item, Number(button.dataset.by));
      else if ("move" in button.dataset) this.move(item, button.dataset.move);
      else this.useArt(item);
    });
  }

  paint() {
    const items = document.querySelectorAll("[data-key]");
    for (const { dataset } of items) this.#codes.set(dataset.key, dataset.card);
    const lines = this.draft.lines();
    for (const item of items) {
      const count = total(this.#linesOf(item.dataset, lines));
      item.classList.toggle("held", count > 0);
      const shown = item.querySelector(".copies");
      if (shown && shown.textContent !== String(count)) shown.textContent = count;
    }
    for (const { dataset, firstChild } of document.querySelectorAll("[data-size]")) {
      const judged = Object.values(this.draft.stored.sections[dataset.of] ?? {}).reduce((a, b) => a + b, 0);
      const unsent = total(lines.filter((line) => line.section === dataset.of)) - judged;
      firstChild.textContent = Number(dataset.size) + unsent;
    }
  }

  step({ dataset }, by) {
    this.#ask(dataset, { do: "add", by }, this.#stepped(dataset, by));
  }

  set({ dataset }, count) {
    this.#ask(dataset, { do: "set", count }, this.#stepped(dataset, count - total(this.#linesOf(dataset))));
  }

  /** All copies go to another section. A card that is not in the deck becomes a maybe. */
  move({ dataset }, to = dataset.section === MAYBE ? dataset.home : MAYBE) {
    const held = this.#linesOf(dataset);
    if (held.length) this.#ask(dataset, { do: "move", to }, replaced(held, { section: to }));
    else if (to === MAYBE) this.step({ dataset: { ...dataset, section: to } }, 1);
  }

  useArt({ dataset }) {
    const held = this.#linesOf({ ...dataset, any: "" });
    this.#ask(dataset, { do: "art" }, held.length ? replaced(held, { card: dataset.key }) : this.#stepped(dataset, 1));
  }

  /** What would change nothing that the page shows is not meant. */
  #ask(item, intent, guess) {
    const about = { section: item.section, card: item.key, any_art: "any" in item };
    if (guess.some((change) => change.by)) this.draft.edit({ intents: [{ ...about, ...intent }] }, guess);
  }

  #stepped(item, by) {
    const held = this.#linesOf(item).sort((a, b) => (b.card === item.key) - (a.card === item.key));
    if (by > 0) return [{ section: item.section, card: (item.key === item.card && held[0]?.card) || item.key, by }];
    return held.map(({ section, card, count }) => {
      const taken = Math.min(count, -by);
      by += taken;
      return { section, card, by: -taken };
    });
  }

  #linesOf(item, lines = this.draft.lines()) {
    const fits = (key) => key === item.key || ("any" in item && this.#codes.get(key) === item.card);
    return lines.filter((line) => line.section === item.section && fits(line.card));
  }
}

const total = (lines) => lines.reduce((sum, line) => sum + line.count, 0);

const replaced = (lines, instead) =>
  lines.flatMap(({ section, card, count }) => [
    { section, card, by: -count },
    { section, card, ...instead, by: count },
  ]);
