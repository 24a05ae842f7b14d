// The builder's search: typed words, chips, and more results as the reader scrolls.
import { onCommittedInput } from "../ui.js";
import { morph } from "../morph.js";

export class Finder {
  #asked = 0;
  #latest = Promise.resolve();
  #watcher = new IntersectionObserver(
    (seen) => seen.forEach((entry) => entry.isIntersecting && this.#more(entry.target)),
    { rootMargin: "200px" },
  );

  constructor(form, onDrawn) {
    Object.assign(this, { form, onDrawn, box: form.elements.q });
    this.results = document.getElementById("results");
    onCommittedInput(this.box, () => this.search());
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("change", ({ target }) => {
      if (target.name && target !== this.box) this.search();
    });
    form.addEventListener("click", ({ target }) => {
      const suggestion = target.closest("[data-query]");
      if (suggestion) {
        this.box.value = suggestion.dataset.query;
        this.search();
      } else if (target.closest(".more")) this.#more(target.closest(".more"));
    });
    this.#watchEnd();
  }

  search() {
    this.#asked += 1;
    this.shown = this.box.value;
    this.#latest = this.#ask({}, (html) => {
      morph(this.results, html);
      this.results.scrollTop = 0;
    });
    return this.#latest;
  }

  /** The results for what is in the box now, or none if they could not be fetched. */
  async hits() {
    const isCurrent = await (this.shown === this.box.value ? this.#latest : this.search());
    return isCurrent ? [...this.results.querySelectorAll(".hit")] : [];
  }

  #more(button) {
    this.#watcher.unobserve(button);
    this.#ask({ page: button.dataset.page }, (html) => {
      if (button.isConnected) button.outerHTML = html;
    });
  }

  async #ask(extra, draw) {
    const asked = this.#asked;
    const query = new URLSearchParams([...new FormData(this.form), ...Object.entries(extra)]);
    const html = await fetch(`${this.form.action}?new&${query}`)
      .then((response) => (response.ok ? response.text() : null))
      .catch(() => null);
    if (asked !== this.#asked) return false;
    this.form.querySelector(".unreachable").hidden = html !== null;
    if (html === null) return false;
    draw(html);
    this.#watchEnd();
    this.onDrawn();
    return true;
  }

  #watchEnd() {
    this.#watcher.disconnect();
    const more = this.results.querySelector(".more");
    if (more) this.#watcher.observe(more);
  }
}
