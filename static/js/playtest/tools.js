// Buttons that name what they do in `data-tool`, and the dialogs that they open.
import { toast } from "../ui.js";
import { words } from "./session.js";
import { closeDialogs } from "./taps.js";

export function open(button) {
  closeDialogs();
  document.getElementById(button.dataset.dialog).showModal();
}

export function listenToTools(tools) {
  document.addEventListener("click", async (event) => {
    const { target, detail, offsetX: x, offsetY: y } = event;
    const outside = x < 0 || y < 0 || x > target.offsetWidth || y > target.offsetHeight;
    if (target.matches("dialog") && outside) target.close();
    const button = target.closest("[data-tool]");
    if (button?.matches("a")) event.preventDefault();
    if (detail > 1 && target.matches(".sure")) return; // the rest of a double tap
    try {
      await tools[button?.dataset.tool]?.(button);
    } catch (error) {
      toast(error.message, { stays: words.close });
    }
  });
}
