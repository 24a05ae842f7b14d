// The buttons that add and remove cards, and the numbers beside them.
// An element with data-key stands for one printing, or with data-any for all of a card's.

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

  /** More copies take the art that the deck already has. */
  step({ dataset }, by) {
    const held = this.#linesOf(dataset);
    if (by > 0) {
      const card = dataset.key === dataset.card && held.length ? held[0].card : dataset.key;
      return this.#change([{ section: dataset.section, card, by }]);
    }
    held.sort((a, b) => (b.card === dataset.key) - (a.card === dataset.key));
    const changes = held.map(({ section, card, count }) => {
      const taken = Math.min(count, -by);
      by += taken;
      return { section, card, by: -taken };
    });
    return this.#change(changes);
  }

  set(item, count) {
    this.step(item, count - total(this.#linesOf(item.dataset)));
  }

  /** All copies go to another section. A card that is not in the deck becomes a maybe. */
  move({ dataset }, to = dataset.section === MAYBE ? dataset.home : MAYBE) {
    const held = this.#linesOf(dataset);
    if (held.length) this.#replace(held, { section: to });
    else if (to === MAYBE) this.#change([{ section: to, card: dataset.key, by: 1 }]);
  }

  useArt({ dataset }) {
    const held = this.#linesOf({ ...dataset, any: "" });
    if (held.length) this.#replace(held, { card: dataset.key });
    else this.#change([{ section: dataset.section, card: dataset.key, by: 1 }]);
  }

  #replace(lines, instead) {
    this.#change(
      lines.flatMap(({ section, card, count }) => [
        { section, card, by: -count },
        { section, card, ...instead, by: count },
      ]),
    );
  }

  #change(changes) {
    changes = changes.filter((change) => change.by);
    if (changes.length) this.draft.edit({ changes });
  }

  #linesOf(item, lines = this.draft.lines()) {
    const fits = (key) => key === item.key || ("any" in item && this.#codes.get(key) === item.card);
    return lines.filter((line) => line.section === item.section && fits(line.card));
  }
}

const total = (lines) => lines.reduce((sum, line) => sum + line.count, 0);
