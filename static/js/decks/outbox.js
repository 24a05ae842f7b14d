// Edits wait here, on this device, until the server has them. Each has an id, so sending one
// twice (a retry, or two tabs emptying the same outbox) changes the deck once.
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

export function waiting() {
  const stored = withStorage((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => JSON.parse(storage[key])),
  );
  return (stored ?? []).sort((a, b) => a.time - b.time);
}

export class Outbox {
  #running = null;
  #failures = 0;
  #timer;

  constructor(deck, { query = "", onState, onAnswer, onRefusal } = {}) {
    Object.assign(this, { deck, query, onState, onAnswer, onRefusal });
    this.entries = waiting().filter((entry) => entry.deck === deck);
    for (const event of ["online", "focus"]) addEventListener(event, () => this.flush());
  }

  /** Resolves with the server's answer, whenever that comes, or with null if it refuses. */
  push(edit) {
    clock = Math.max(clock + 1, Date.now());
    const entry = { deck: this.deck, time: clock, edit: { ...edit, id: newKey() } };
    this.entries.push(entry);
    this.keep(entry);
    this.flush();
    return new Promise((resolve) => (entry.resolve = resolve));
  }

  keep(entry) {
    withStorage((storage) => storage.setItem(PREFIX + entry.edit.id, JSON.stringify(entry)));
  }

  /** Resolves with whether everything has been sent. */
  flush() {
    this.#running ??= this.#sendAll().finally(() => (this.#running = null));
    return this.#running;
  }

  async #sendAll() {
    clearTimeout(this.#timer);
    while (this.entries.length) {
      if (!this.#failures) this.onState?.("saving");
      const entry = this.entries[0];
      let answer = null;
      try {
        answer = await send("PATCH", `/api/v1/decks/${this.deck}/${this.query}`, entry.edit);
      } catch (error) {
        if (!REFUSED.includes(error.status)) return this.#retryLater(error);
        this.onRefusal?.(error, entry.edit);
      }
      this.#failures = 0;
      this.entries.shift();
      withStorage((storage) => storage.removeItem(PREFIX + entry.edit.id));
      if (answer) this.onAnswer?.(answer, entry.edit);
      entry.resolve?.(answer);
      if (!this.entries.length) this.onState?.("saved");
    }
    return true;
  }

  #retryLater(error) {
    const locked = LOCKED.includes(error.status);
    this.onState?.(locked ? "locked" : "waiting");
    this.#failures += 1;
    if (!locked) this.#timer = setTimeout(() => this.flush(), Math.min(this.#failures, 10) * 1500);
    return false;
  }
}
