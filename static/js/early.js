// On a slow connection a page shows before its modules arrive. This script imports nothing, so it
// comes first: it holds what is tapped and typed meanwhile, and passes it on when they have run.
{
  const WORKS_UNAIDED = "a, label, input, select, textarea, summary";
  const held = [];
  const loading = new AbortController();

  const hold = (event) => {
    if (event.type === "click" && event.target.closest(WORKS_UNAIDED)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    const { target, type, submitter } = event;
    const again = type === "submit" ? null : new event.constructor(type, event);
    held.push(() => (again ? target.dispatchEvent(again) : target.requestSubmit(submitter)));
  };

  if (performance.getEntriesByType("navigation")[0]?.domContentLoadedEventStart === 0) {
    for (const type of ["click", "input", "change", "submit"]) {
      addEventListener(type, hold, { capture: true, signal: loading.signal });
    }
    addEventListener("DOMContentLoaded", () => {
      loading.abort();
      for (const repeat of held) repeat();
    });
  }
}
