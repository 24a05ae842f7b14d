// Shows what a collection's file or a paste says, and imports it when asked.
import { send } from "../http.js";
import { call } from "./pages.js";

const SHOWN = 200;
const [file, paste, add, problem, preview] = ["file", "paste", "add", "problem", "preview"].map((part) => document.getElementById(`collection-${part}`));
const [notes, rows] = preview.querySelectorAll("ul");
const complain = (error) => (problem.textContent = error.message);
const item = (textContent) => Object.assign(document.createElement("li"), { textContent });
const adds = () => isPasted || add.checked; // what was opened comes on top of what was there
let found, isPasted;

async function read(content, pasted) {
  const body = new FormData();
  body.set("file", content);
  file.value = problem.textContent = "";
  found = await send("POST", file.dataset.preview, body).catch((error) => void complain(error));
  isPasted = pasted;
  show();
}

function show() {
  preview.hidden = !found;
  if (!found) return;
  const counts = Object.entries(found.counts);
  const line = ([key, count]) => `${found.names[key]} (${key}): ${found.owned[key]} ${adds() ? "+" : "→"} ${count}`;
  preview.querySelector("output").value = counts.length;
  notes.replaceChildren(...found.notes.map(item));
  notes.hidden = !found.notes.length;
  rows.replaceChildren(...counts.slice(0, SHOWN).map(line).map(item), counts.length > SHOWN ? item("…") : "");
}

add.addEventListener("change", show);
file.addEventListener("change", () => file.files.length && read(file.files[0], false));
paste.addEventListener("submit", (event) => {
  event.preventDefault();
  read(new Blob([paste.elements.text.value]), true);
});
preview.addEventListener("click", async ({ target }) => {
  if (!target.matches("button") || !found) return;
  const edit = { counts: found.counts, add: adds() };
  found = null;
  show();
  if (target.name === "import" && (await call(file.dataset, edit, complain)) && isPasted) paste.reset();
});
