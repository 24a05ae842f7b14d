// Small behaviours that every page shares.
import "./http.js";

const toasts = document.getElementById("toasts");

/**
 * A passing message. `action` is `{label, run}`, such as an Undo. With `stays`, the label of a
 * button that dismisses it, it waits for the reader, and only one about the same `topic` replaces it.
 */
export function toast(message, { action, stays, topic = "" } = {}) {
  const box = Object.assign(document.createElement("div"), { className: "toast", textContent: message });
  const addButton = ({ label, run }, look) => {
    const button = Object.assign(document.createElement("button"), { className: `button small ${look}`, type: "button", textContent: label });
    button.addEventListener("click", () => { box.remove(); run?.(); });
    box.append(button);
  };
  if (action) addButton(action, "pop");
  if (stays) addButton({ label: stays }, "");
  else setTimeout(() => box.remove(), action ? 10000 : 5000);
  box.dataset.topic = topic;
  [...toasts.children].find((other) => other.dataset.topic === topic)?.remove();
  toasts.append(box);
  raiseToasts();
}

/** A modal dialog covers all that is outside it, and takes its taps. */
function raiseToasts() {
  const dialog = toasts.firstChild && [...document.querySelectorAll("dialog:modal")].at(-1);
  const host = dialog || document.body;
  if (toasts.parentNode !== host) host.append(toasts);
}
new MutationObserver(raiseToasts).observe(document.body, { subtree: true, attributeFilter: ["open"] });

/** Calls `run(value)` when text changes, but not on half-typed pinyin. */
export function onCommittedInput(input, run) {
  let last; // unknown at first: it may have been typed before this script came
  const changed = (event) => {
    if (event.isComposing || input.value === last) return;
    run((last = input.value));
  };
  input.addEventListener("input", changed);
  input.addEventListener("compositionend", changed);
  input.addEventListener("focus", () => { last = input.value; });
}

/** Whether a key belongs to an input method. Safari says so only through code 229. */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

/** Whether a key is someone typing, and so not a hotkey. */
export const isTyping = (event) => isComposing(event) || !!event.target.closest?.("input, textarea, select");

function closeMenus(event) {
  for (const menu of document.querySelectorAll(".masthead details[open]")) {
    if (event.key === "Escape" || (event.type === "click" && !menu.contains(event.target))) menu.open = false;
  }
}
addEventListener("click", closeMenus);
addEventListener("keydown", closeMenus);

const here = document.querySelector(".menu [aria-current]");
if (here) here.parentNode.scrollLeft = here.offsetLeft + here.offsetWidth + 48 - innerWidth;
