// The deck as its builder sees it: what the server last said, and the edits still on their way.
import { newKey, send } from "../http.js";
import { Outbox } from "./outbox.js";

const REPLACED = ["name", "notes", "tags", "options"];

export class Draft {
  #undos = [];
  #redos = [];

  constructor(stored, { onChange, onAnswer, ...handlers }) {
    this.stored = stored;
    this.onChange = onChange;
    this.outbox = new Outbox(stored.id, {
      ...handlers,
      query: "?panel",
      onAnswer: (answer, edit) => {
        const before = this.stored;
        this.stored = answer;
        this.#rebase(edit, answer.version);
        onAnswer(answer, edit, before);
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
    for (const { section, card, by } of this.outbox.entries.flatMap((e) => e.edit.changes ?? [])) {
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
  save(edit) {
    const { version, game } = this.stored;
    return this.outbox.push({ version, ...(version ? {} : { game }), ...edit });
  }

  edit(edit) {
    this.#redos = [];
    return this.#perform(edit, this.#undos);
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

  /** Counts can be reversed at once, even offline; for the rest the server says how. */
  #perform(edit, reversals) {
    const answered = this.save(edit);
    reversals.push(
      Object.keys(edit).join() === "changes"
        ? { changes: edit.changes.map((change) => ({ ...change, by: -change.by })).reverse() }
        : answered.then((answer) => answer?.undo),
    );
    this.onChange();
    return answered;
  }

  async #reverse(from, to) {
    const edit = await from.pop();
    if (edit) this.#perform(edit, to);
    else if (from.length) await this.#reverse(from, to);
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
