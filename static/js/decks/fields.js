// A deck's name, notes, tags and visibility save as they are typed.
import { onCommittedInput } from "../ui.js";

const PAUSE = 500;

export class Field {
  #timer = null;

  constructor(element, draft) {
    Object.assign(this, { element, draft, name: element.dataset.field });
    this.seen = draft.stored.version; // the version whose text the element began from
    onCommittedInput(element, () => this.#typed());
    element.addEventListener("input", () => (this.dirty = true));
    element.addEventListener("change", () => this.save());
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());
  }

  get value() {
    const { value } = this.element;
    return this.name === "tags" ? value.split(/[,，、]/).filter((tag) => tag.trim()).slice(0, 20) : value;
  }

  save() {
    clearTimeout(this.#timer);
    if (this.dirty) this.draft.save({ [this.name]: this.value, version: this.seen });
    this.dirty = false;
  }

  /** Takes up what another tab wrote, unless that would overwrite what is being typed here. */
  update(answer, edit, before) {
    const text = (deck) => [deck[this.name]].flat().join(", ");
    const isOurs = this.name in edit;
    if (isOurs || text(answer) === text(before)) {
      if (isOurs || this.seen === before.version) this.seen = answer.version;
      if (!isOurs || this.element === document.activeElement) return;
    }
    if (this.dirty || this.draft.isWaiting(this.name)) return;
    this.element.value = text(answer);
    this.seen = answer.version;
  }

  #typed() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE);
  }
}
