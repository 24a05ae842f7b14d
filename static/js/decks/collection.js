// Counting printings. Each request names the whole count, so a repeat does no harm.
import { send } from "../http.js";
import { toast } from "../ui.js";
import { refresh } from "../present.js";
import "./pages.js";

let sending = Promise.resolve();
let unsent = 0;

function save(input) {
  if (!input.reportValidity()) return;
  const counts = { [input.dataset.printing]: Number(input.value) };
  const { url } = input.closest("[data-url]").dataset;
  unsent += 1;
  sending = sending.then(async () => {
    try {
      await send("PATCH", url, { counts });
      input.defaultValue = Object.values(counts)[0];
    } catch (error) {
      input.value = input.defaultValue;
      toast(error.message);
    }
    unsent -= 1;
    if (!unsent) refresh().catch(() => {}); // only the progress bars would be behind
  });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".holding [data-by]");
  if (!button) return;
  const input = button.parentNode.querySelector("input");
  input.stepUp(Number(button.dataset.by));
  save(input);
});

document.addEventListener("change", async ({ target }) => {
  if (target.dataset.printing) save(target);
});
