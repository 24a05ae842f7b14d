// The preview follows the box as it is typed in, and a chosen or dropped file fills the box.
import { csrfHeader } from "../http.js";
import { onCommittedInput, toast } from "../ui.js";
import "./common.js";
import { refresh } from "../present.js";
import "./sheet.js";

const form = document.getElementById("import");
const { text, file } = form.elements;
let latest;

async function preview() {
  latest?.abort();
  latest = new AbortController();
  const body = new FormData(form);
  body.set("live", "");
  try {
    if (!(await refresh({ method: "POST", body, headers: csrfHeader(), signal: latest.signal }))) toast(form.dataset.failed);
  } catch (error) {
    if (error.name !== "AbortError") toast(form.dataset.failed);
  }
}

onCommittedInput(text, preview);
addEventListener("pageshow", () => text.value !== text.defaultValue && preview()); // Back refills the box
form.addEventListener("change", ({ target }) => {
  if (target === file) form.requestSubmit();
  else if (target !== text) preview();
});
text.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  file.files = event.dataTransfer.files;
  form.requestSubmit();
});
