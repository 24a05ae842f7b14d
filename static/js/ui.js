// Small behaviours that every page shares.

/** A passing message. `action` is `{label, run}`, such as an Undo. */
export function toast(message, { action } = {}) {
  const box = Object.assign(document.createElement("div"), { className: "toast", textContent: message });
  if (action) {
    const button = Object.assign(document.createElement("button"), { className: "button small pop", textContent: action.label });
    button.addEventListener("click", () => { box.remove(); action.run(); });
    box.append(button);
  }
  document.getElementById("toasts").replaceChildren(box);
  setTimeout(() => box.remove(), action ? 10000 : 5000);
}

/** Calls `run(value)` when text changes, but not on half-typed pinyin. */
export function onCommittedInput(input, run) {
  let last = input.value;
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
