// A deck's name, notes, tags and visibility save as they are typed.
import { onCommittedInput } from "../ui.js";

const PAUSE = 500;

export class Field {
  #timer = null;
  #sent = new Set(); // the ids of this field's own edits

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
    return this.name === "tags" ? value.split(/[,，、]/).filter((tag) => tag.trim()) : value;
  }

  save() {
    clearTimeout(this.#timer);
    if (!this.dirty) return;
    this.dirty = this.refused = false;
    this.#sent.add(this.draft.save({ [this.name]: this.value, version: this.seen }).edit.id);
  }

  /** What the server would not take stays in the element, to be shortened. */
  keepRefused(edit) {
    if (!(this.name in edit) || this.dirty || this.draft.isWaiting(this.name)) return;
    if (!this.#sent.has(edit.id)) this.element.value = shown(edit[this.name]);
    this.refused = true;
  }

  /** Takes up what another tab wrote, unless that would overwrite what is being typed here. */
  update(answer, edit, before) {
    const stored = answer[this.name];
    const follows = this.#sent.delete(edit.id) || (this.seen === before.version && shown(stored) === shown(before[this.name]));
    if (follows) this.seen = answer.version;
    if (this.dirty || this.refused || this.draft.isWaiting(this.name)) return;
    const isBeingTyped = follows && this.element === document.activeElement && tidied(this.value) === tidied(stored);
    if (!isBeingTyped) this.element.value = shown(stored);
    this.seen = answer.version;
  }

  #typed() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE);
  }
}

const shown = (value) => [value].flat().join(", ");

/** The same before and after the server has trimmed the spaces and repeats of half-typed text. */
const tidied = (value) => shown([...new Set([value].flat().map((text) => text.replace(/\s/g, "")))]);
