// The deck as its builder sees it: what the server last said, and the edits still on their way.
import { newKey, send } from "../http.js";
import { Outbox } from "./outbox.js";

const REPLACED = ["name", "notes", "tags", "options"];

export class Draft {
  #undos = [];
  #redos = [];

  constructor(stored, { onChange, onAnswer, onRefusal, onState }) {
    Object.assign(this, { stored, onChange, onAnswer });
    this.outbox = new Outbox({ deck: stored.id }, {
      query: "?panel",
      onState,
      onAnswer: (answer, edit) => {
        this.#rebase(edit, answer.version);
        this.#take(answer, edit);
      },
      onRefusal: (error, edit) => {
        this.#undos = this.#undos.filter((entry) => entry.edit.id !== edit.id);
        onRefusal(error, edit);
        onChange();
      },
    });
  }

  get canUndo() {
    return this.#undos.length > 0;
  }

  get canRedo() {
    return this.#redos.length > 0;
  }

  /** Every line, as {section, card, count}. */
  lines() {
    const sections = structuredClone(this.stored.sections);
    for (const { section, card, by } of this.outbox.entries.flatMap((entry) => entry.guess ?? [])) {
      const cards = (sections[section] ??= {});
      cards[card] = Math.max(0, (cards[card] ?? 0) + by);
    }
    return Object.entries(sections)
      .flatMap(([section, cards]) => Object.entries(cards).map(([card, count]) => ({ section, card, count })))
      .filter((line) => line.count);
  }

  isWaiting(field) {
    return this.outbox.entries.some((entry) => field in entry.edit);
  }

  /** An edit that undo leaves alone, such as typing. */
  save(edit, guess) {
    const { version, game } = this.stored;
    return this.outbox.push({ version, ...(version ? {} : { game }), ...edit }, guess);
  }

  /** `guess` has the changes of counts to show until the server answers. */
  edit(edit, guess) {
    this.#redos = [];
    this.#undos.push(this.save(edit, guess));
    this.onChange();
  }

  /** Takes up what was changed elsewhere. The answer to an edit does that too. */
  async catchUp(fetchPanel) {
    const seen = this.stored;
    if (!seen.version || this.outbox.entries.length) return;
    const deck = await send("GET", `/api/v1/decks/${seen.id}/`);
    if (deck.version === seen.version && deck.legal === seen.legal) return;
    const panel = await fetchPanel();
    if (this.stored === seen && !this.outbox.entries.length) this.#take({ ...deck, panel, messages: [] }, {});
  }

  undo() {
    return this.#reverse(this.#undos, this.#redos);
  }

  redo() {
    return this.#reverse(this.#redos, this.#undos);
  }

  /** Carries the deck and its waiting edits over to a new deck, and gives that deck's id. */
  async rescue() {
    const { game, name, options, sections, notes, tags } = this.stored;
    this.rescueKey ??= newKey();
    const file = { game, name, options, sections, notes, tags, key: this.rescueKey };
    const { id, version } = await send("POST", "/api/v1/decks/", file);
    for (const entry of this.outbox.entries) {
      entry.deck = id;
      entry.edit.version = version;
      this.outbox.keep(entry);
    }
    return id;
  }

  #take(answer, edit) {
    const before = this.stored;
    this.stored = answer;
    this.onAnswer(answer, edit, before);
    this.onChange();
  }

  /** The server takes back what the edit really did, which need not be what this page guessed. */
  #reverse(from, to) {
    if (!from.length) return;
    const { edit, guess } = from.pop();
    to.push(this.save({ reverts: edit.id }, guess?.map((change) => ({ ...change, by: -change.by })).reverse()));
    this.onChange();
  }

  /** A later edit of the same field has seen this one, and is not in conflict with it. */
  #rebase(done, version) {
    for (const entry of this.outbox.entries) {
      if (REPLACED.some((field) => field in done && field in entry.edit)) {
        entry.edit.version = version;
        this.outbox.keep(entry);
      }
    }
  }
}
