// The preview follows the box as it is typed in, and one chosen or dropped file fills the box.
// Several files, or a zip, stay in the form and are sent again to be saved.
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

function takeFiles() {
  for (const box of form.querySelectorAll("[name=leave_out]")) box.checked = false;
  if (file.files.length === 1 && !/\.zip$/i.test(file.files[0].name)) form.requestSubmit();
  else preview();
}

onCommittedInput(text, preview);
addEventListener("pageshow", () => (text.value !== text.defaultValue || file.files.length > 1) && preview()); // Back refills the box
form.addEventListener("change", ({ target }) => {
  if (target === file) takeFiles();
  else if (target !== text) preview();
});
text.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  file.files = event.dataTransfer.files;
  takeFiles();
});
