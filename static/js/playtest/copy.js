// The button beside a link. Plain HTTP has no clipboard API, and there the older command works.
import { toast } from "../ui.js";

document.addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  const input = target.previousElementSibling;
  input.select();
  await (navigator.clipboard?.writeText(input.value) ?? document.execCommand("copy"));
  toast(target.dataset.copy);
});
