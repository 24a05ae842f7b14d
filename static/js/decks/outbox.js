// Edits of a deck or a collection wait here, on this device, until the server has them. Each has
// an id, so one that is sent twice (a retry, or two tabs emptying the same outbox) acts once.
import { newKey, send } from "../http.js";

const PREFIX = "longbox.edit.1.";
const LOCKED = [401, 403, 404];
const REFUSED = [400, 409, 413];
let clock = 0;

/** Storage may be full or forbidden; the edit then waits in memory alone. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function waiting() {
  const stored = withStorage((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => JSON.parse(storage[key])),
  );
  // A collection's address is the same for everyone, so its edits wait for their own author.
  const isMine = ({ user }) => !user || user === document.body.dataset.user;
  return (stored ?? []).filter(isMine).sort((a, b) => a.time - b.time);
}

/** The decks, by id, and the collections, by address, that have edits waiting. */
export const waitingFor = (kind) => new Set(waiting().map((entry) => entry[kind]).filter(Boolean));

export class Outbox {
  #running = null;
  #failures = 0;
  #timer;

  /** `target` is `{deck}` or `{collection}`. */
  constructor(target, { query = "", onState, onAnswer, onRefusal } = {}) {
    Object.assign(this, { target, query, onState, onAnswer, onRefusal });
    this.entries = waiting().filter(({ deck, collection }) => deck === target.deck && collection === target.collection);
    for (const event of ["online", "focus"]) addEventListener(event, () => this.flush());
  }

  /** `guess` is what the page expects of the edit. It is shown meanwhile, and never sent. */
  push(edit, guess) {
    clock = Math.max(clock + 1, Date.now());
    const entry = { ...this.target, time: clock, edit: { ...edit, id: newKey() }, guess };
    if (entry.collection) entry.user = document.body.dataset.user;
    this.entries.push(entry);
    this.keep(entry);
    this.flush();
    return entry;
  }

  keep(entry) {
    withStorage((storage) => storage.setItem(PREFIX + entry.edit.id, JSON.stringify(entry)));
  }

  /** Resolves with whether everything has been sent. */
  flush() {
    if (this.entries.length) this.#running ??= this.#sendAll();
    return this.#running ?? Promise.resolve(true);
  }

  #send({ deck, collection, edit }) {
    if (deck) return send("PATCH", `/api/v1/decks/${deck}/${this.query}`, edit);
    const { id, ...change } = edit;
    return send("PATCH", collection, change, { key: id });
  }

  async #sendAll() {
    clearTimeout(this.#timer);
    try {
      while (this.entries.length) {
        if (!this.#failures) this.onState?.("saving");
        const [entry] = this.entries;
        const outcome = await this.#send(entry).catch((error) => error);
        const failed = outcome instanceof Error;
        if (failed && !REFUSED.includes(outcome.status)) return this.#retryLater(outcome);
        this.#failures = 0;
        this.entries.shift();
        withStorage((storage) => storage.removeItem(PREFIX + entry.edit.id));
        (failed ? this.onRefusal : this.onAnswer)?.(outcome, entry.edit);
      }
      this.onState?.("saved");
      return true;
    } finally {
      this.#running = null;
    }
  }

  #retryLater(error) {
    const locked = LOCKED.includes(error.status);
    this.onState?.(locked ? "locked" : "waiting");
    this.#failures += 1;
    if (!locked) this.#timer = setTimeout(() => this.flush(), Math.min(this.#failures, 10) * 1500);
    return false;
  }
}
