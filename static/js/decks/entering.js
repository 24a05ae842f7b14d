// Entering boosters: the list follows the search box, and Enter adds the one card that is left.
import { refresh } from "../present.js";
import { onCommittedInput, toast } from "../ui.js";
import "./collection.js";
import { collectionOutbox } from "./pages.js";

const form = document.getElementById("find-cards");
const box = form.elements.q;

function follow() {
  history.replaceState(null, "", box.value ? `?${new URLSearchParams({ q: box.value })}` : location.pathname);
  refresh().catch(() => toast(document.body.dataset.offline));
}

/** Asks about these very words, since the next number may be in the box by now. */
async function addOnly(q) {
  const html = await (await fetch(`?${new URLSearchParams({ q })}`)).text();
  const found = new DOMParser().parseFromString(html, "text/html").querySelector("[data-cards='1'] .holdings");
  if (!found) return toast(`${form.dataset.unsure} ${q}`);
  const { printing } = found.querySelector("[data-printing]").dataset;
  collectionOutbox(found.dataset.url).push({ counts: { [printing]: 1 }, add: true });
  toast(`+1 ${found.querySelector(".holding > span").textContent}`, { topic: "entered" });
}

onCommittedInput(box, follow);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!box.value.trim()) return;
  addOnly(box.value).catch(() => toast(document.body.dataset.offline));
  box.select();
});
