// Shows what a collection's file says, and imports it when asked.
import { send } from "../http.js";
import { call } from "./pages.js";

const SHOWN = 200;
const [file, add, problem, preview] = ["file", "add", "problem", "preview"].map((part) => document.getElementById(`collection-${part}`));
const [notes, rows] = preview.querySelectorAll("ul");
const complain = (error) => (problem.textContent = error.message);
const item = (textContent) => Object.assign(document.createElement("li"), { textContent });
let found;

function show() {
  preview.hidden = !found;
  if (!found) return;
  const counts = Object.entries(found.counts);
  const line = ([key, count]) => `${found.names[key]} (${key}): ${found.owned[key]} ${add.checked ? "+" : "→"} ${count}`;
  preview.querySelector("output").value = counts.length;
  notes.replaceChildren(...found.notes.map(item));
  notes.hidden = !found.notes.length;
  rows.replaceChildren(...counts.slice(0, SHOWN).map(line).map(item), counts.length > SHOWN ? item("…") : "");
}

add.addEventListener("change", show);
file.addEventListener("change", async () => {
  if (!file.files.length) return;
  const body = new FormData();
  body.set("file", file.files[0]);
  file.value = problem.textContent = "";
  found = await send("POST", file.dataset.preview, body).catch((error) => void complain(error));
  show();
});
preview.addEventListener("click", ({ target }) => {
  if (!target.matches("button") || !found) return;
  if (target.name === "import") call(file.dataset, { counts: found.counts, add: add.checked }, complain);
  found = null;
  show();
});
