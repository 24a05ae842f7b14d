// The keyboard. Each shortcut presses the button that carries it in `data-key`.
import { isTyping } from "../ui.js";
import { page } from "./session.js";
import { inspect } from "./taps.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    if (isTyping(event) || event.altKey || document.querySelector("dialog[open]")) return;
    if (press(event)) event.preventDefault();
  });
}

function press({ key, ctrlKey, metaKey, shiftKey, repeat, target }) {
  if (ctrlKey || metaKey) return key.toLowerCase() === "z" && click(shiftKey ? "y" : "z");
  if (key in STEPS) return click(key) || walk(target, STEPS[key]);
  if (key === "i" && target.matches("button.piece")) return inspect(target), true;
  if (/^[1-9]$/.test(key)) return tap(page.querySelectorAll(".hand button.piece")[key - 1]);
  if (key === " ") {
    // Space still presses a control that someone has reached with the keyboard.
    if (target.matches("button:focus-visible, a, summary")) return false;
    return repeat || tap(page.querySelector(".answers .ends"));
  }
  if (key === "Escape" && tap(page.querySelector("#hint:not([hidden]) [data-tool=closeHint]"))) return true;
  return click(key.length === 1 ? key.toLowerCase() : key);
}

const click = (key) => tap(document.querySelector(`[data-key="${CSS.escape(key)}"]:enabled`));

function tap(button) {
  button?.click();
  return Boolean(button);
}

function walk(from, step) {
  const stops = [...page.querySelectorAll("button.lit, .answers [data-move]")];
  const index = stops.indexOf(from);
  stops.at(index < 0 ? Math.min(step, 0) : (index + step) % stops.length)?.focus();
  return true;
}
