// What every deck page has: copy buttons, dialogs, list order and the offer after a conflict.
import { toast } from "../ui.js";

const YEAR = 365 * 24 * 60 * 60;

export async function copyText(text) {
  const { copied } = document.getElementById("deck-words").dataset;
  try {
    await navigator.clipboard.writeText(text);
    toast(copied);
  } catch {
    prompt("", text); // plain HTTP has no clipboard
  }
}

/** If an edit wrote over another tab's, offers to put back just that, for as long as it takes. */
export function offerTheirs({ id, theirs }, apply) {
  if (!theirs) return;
  const { overrode, take, keep } = document.getElementById("deck-words").dataset;
  const action = { label: take, run: () => apply(theirs) };
  toast(overrode, { action, stays: keep, topic: `${id} ${Object.keys({ ...theirs, ...theirs.options })}` });
}

/** Whether the element chooses how a list is shown, which the server then reads. */
export function rememberOrder({ dataset, type, value, checked }) {
  if (type === "checkbox") value = checked;
  if (dataset.order) {
    document.cookie = `deck_${dataset.order}=${value}; path=/; max-age=${YEAR}; samesite=lax`;
  }
  return Boolean(dataset.order);
}

document.addEventListener("click", ({ target }) => {
  const source = target.closest("[data-copy]")?.dataset.copy;
  if (source) copyText(document.getElementById(source).value);
  if (target.closest("[data-close]")) target.closest("dialog").close();
  for (const menu of document.querySelectorAll("details.more-menu[open]")) {
    if (!menu.querySelector("summary").contains(target)) menu.open = false;
  }
});
